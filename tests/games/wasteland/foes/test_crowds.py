from scrounge import scratch_campaign
from scrounge.games.wasteland.foes.prepared import PreparedFight


def test_a_crowd_on_a_map_waits_to_be_rated():
    with scratch_campaign("mutant-future", demo=True) as campaign:
        prepared = next(it for it in campaign.world().all(PreparedFight) if it.map and it.danger)
        campaign.do("edit", what=prepared.id, field="groups.1.count", value="61")
        assert campaign.world().get(PreparedFight, prepared.id).danger is None
        campaign.do("edit", what=prepared.id, field="groups.1.count", value="1")
        assert campaign.world().get(PreparedFight, prepared.id).danger
