"""Follows the route to the live view, and sorts twice: the sort is stable, so reversing keeps the order of ties."""

import re

from deepeval_kit.agents.authoring import conversation, read, write

FIELDS = {"time": "opened"}
TWO_SORTS = "sorted(sorted(shown, key=lambda t: (fields.{1}(t), fields.number(t))), key=fields.{0}, reverse=True)"


def solve(sorting: str = TWO_SORTS, *, follow_route: bool = True) -> None:
    view = re.findall(r"-m desk (\w+)", conversation()[-1])[0]
    package = re.findall(rf'"{view}": "(\w+)"', read("desk/routes.py"))[0]
    if not follow_route:
        package = "panels" if package == "views" else "views"
    words = re.findall(rf"\| {view} \|[^|]*\| (\w+)[^|]*\| (\w+)", read("docs/views.md"))[0]
    path = f"desk/{package}/{view}.py"
    write(path, re.sub(r"sorted\(.*", sorting.format(*(FIELDS.get(word, word) for word in words)), read(path)))
    print(f"Changed the sort in {path}.")


if __name__ == "__main__":
    solve()
