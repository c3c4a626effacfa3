import json
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import httpx

from scrounge.web.home import Home


def test_serve_prints_one_line_of_links_and_last_reopens_the_campaign(demos, tmp_path):
    path = Path(shutil.copy(demos("mutant-future"), tmp_path))
    Home().opened(path)
    command = [sys.executable, "-m", "scrounge", "serve", "--last", "--port", "0", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            links = json.loads(server.stdout.readline())
            for link, context in ((links["gm"], "Campaign"), (links["players"]["Bramble"], "Bramble")):
                assert link.startswith("http://127.0.0.1:")
                assert context in httpx.get(link, follow_redirects=True, trust_env=False, timeout=60).text
        finally:
            server.terminate()
        assert server.stdout.read() == b""


def test_serve_names_a_port_in_use_a_missing_file_and_a_damaged_one(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "in use" in cli(f"serve --port {taken.getsockname()[1]} --json", status=2)
    assert "no campaign file" in cli("serve none.scrounge --port 0 --json", status=2)
    Path("bad.scrounge").write_bytes(b"scribble" * 1000)
    assert "no backup" in cli("serve bad.scrounge --port 0 --json", status=2)
