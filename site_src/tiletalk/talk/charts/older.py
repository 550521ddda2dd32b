"""Rewrites the `selection` of Vega-Lite 4 and before as `params`."""

from typing import Any

from tiletalk.drawing.charts.specs import Spec, objects

_LOGIC = ("and", "or", "not")


def upgrade(spec: Spec) -> None:
    """Change a spec in place. Vega-Lite would draw it as it is, but its schema would refuse it."""
    start_empty = set()
    for _, view in objects(spec):
        old = view.get("selection")
        if "mark" in view and isinstance(old, dict) and all(type(x) is dict for x in old.values()):
            start_empty |= {name for name, one in old.items() if one.get("empty") == "none"}
            view["params"] = [_parameter(*each) for each in view.pop("selection").items()]

    def predicate(test: Any) -> Any:
        if isinstance(test, str):
            return {"param": test} | ({"empty": False} if test in start_empty else {})
        if isinstance(test, dict):
            return {key: predicate(part) for key, part in test.items()}
        return [*map(predicate, test)] if isinstance(test, list) else test

    for place, part in objects(spec):
        if place[-1:] in (("domain",), ("extent",), ("from",)) and "selection" in part:
            part["param"] = part.pop("selection")
        elif "selection" in part and {"condition", "filter"} & {*place}:
            test = predicate(part.pop("selection"))
            is_condition = "condition" in place[-2:] and place[-1] != "test"
            is_plain = isinstance(test, dict) and not (is_condition and test.keys() & _LOGIC)
            part |= test if is_plain else {"test": test}


def _parameter(name: str, old: Spec) -> Spec:
    select = {key: value for key, value in old.items() if key not in ("bind", "empty", "init")}
    if old.get("type") in ("single", "multi"):
        select |= {"type": "point"} | ({"toggle": False} if old["type"] == "single" else {})
    param: Spec = {"name": name, "select": select}
    if "init" in old:
        param["value"] = [old["init"]] if old.get("type") == "single" else old["init"]
    return param | ({"bind": old["bind"]} if "bind" in old else {})
