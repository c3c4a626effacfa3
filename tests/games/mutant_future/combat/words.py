"""Short ways to write effects in tests."""


def does(kind, **figures):
    return {"kind": kind, **figures}


def change(figure, by=0, **more):
    return does("change", figure=figure, by=by, **more)


def status(name):
    return does("status", status=name)


def damage(dice, type=""):
    return does("damage", dice=str(dice), type=type)


def special(rule, amount=""):
    return does("special", rule=rule, amount=str(amount))


def gift(name, range=0):
    return does("grant", gift=name, range=range)


def always(*what, **more):
    return {"does": what, **more}


def when(moment, *what, **more):
    return {"when": moment, "does": what, **more}


def used(*what, **more):
    return when("used", *what, **more)


def at_one(*what, **more):
    return used(*what, on="target", **more)


def at_all(*what, **more):
    return used(*what, on="area", area={"size": 20, "around_user": True}, **more)
