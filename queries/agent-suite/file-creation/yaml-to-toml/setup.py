"""Writes the YAML line by line, noting beside each spelling the value that it stands for."""

from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write, write_json

Entry = tuple[str, Any]
rng = seeded()
NAMES = (
    "auth billing catalog search media export notify ledger quota audit geo pricing reviews session tax upload "
    "webhook reports mailer fraud"
)
TEXTS: list[Entry] = [
    (r"'^/v\d+/items/(?P<id>\w+)$'", r"^/v\d+/items/(?P<id>\w+)$"),
    (r"C:\temp\new", r"C:\temp\new"),
    (r'"tab\there, caf\u00e9 \U0001F680"', "tab\there, café 🚀"),
    ("'it''s \"quoted\" # not a comment'", 'it\'s "quoted" # not a comment'),
    ("/docs#install  # the fragment matters", "/docs#install"),
    (r'"\e[1mbold"', "\x1b[1mbold"),
    (
        "|\n      Back soon.\n        # OWNER: nobody\n      Say ''' or \"\"\" \\\n",
        "Back soon.\n  # OWNER: nobody\nSay ''' or \"\"\" \\\n",
    ),
    (">-\n      Moved to the\n      new portal.\n\n      Ask support.\n", "Moved to the new portal.\nAsk support."),
]


def same(value: object) -> Entry:
    return str(value), value


def setting(key: str) -> Entry:
    n, m = rng.randint(2, 9), rng.randint(10, 59)
    choices: dict[str, list[Entry]] = {
        "timeout": [same(m), (f"{m}.0", float(m)), (f"{n}e2", n * 100.0)],
        "compression": [same("on"), same("off"), same("auto")],
        "tracing": [("True", True), ("false", False), same("no")],
        "version": [(f'"{n}.10"', f"{n}.10"), same(f"{n}.{m}.1"), (f"!!str {n}.20", f"{n}.20")],
        "restart_at": [same(f"{n + 10}:{m}"), same(f"2025-0{n}-1{n}")],
        "workers": [(f"01{n % 8}", 10 + n % 8), same(n), (f"0x{m:X}", m)],
        "retry": [
            (f"{{attempts: {n}, backoff: 0.5}}", {"attempts": n, "backoff": 0.5}),
            (f"{{attempts: {n}}}", {"attempts": n}),
            ("{jitter: ~}", {}),
        ],
        "hosts": [(f"[a{m}.test, ~, b{n}.test]", [f"a{m}.test", f"b{n}.test"]), ("[]", [])],
        "token": [(f"!env TOKEN_{m}", {"env": f"TOKEN_{m}"}), ('""', "")],
    }
    return rng.choice(choices[key])


KEYS = ["timeout", "compression", "tracing", "version", "restart_at", "workers", "retry", "hosts", "token"]
lines = ["# Gateway configuration", "x-profiles:"]
profiles: dict[str, dict[str, Any]] = {}


def block(name: str, anchor: str, parents: list[str], size: int) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for parent in reversed(parents):
        values |= profiles[parent]
    own = []
    for key in rng.sample(KEYS, size):
        text, values[key] = (rng.choice(["~", "null", ""]), None) if parents and rng.random() < 0.2 else setting(key)
        own.append(f"    {key}: {text}".rstrip())
    if parents:
        aliases = ", ".join(f"*{parent}" for parent in parents)
        own.insert(rng.choice([0, 0, len(own)]), f"    <<: [{aliases}]" if parents[1:] else f"    <<: {aliases}")
    lines.extend([f"  {name}:{anchor}", *own])
    return values


for profile, inherits in {"base": [], "edge": ["base"], "batch": [], "strict": ["batch", "edge"]}.items():
    profiles[profile] = block(profile, f" &{profile}", inherits, 5 if inherits else 8)

port, mode, megabytes = rng.randint(8000, 8999), rng.choice([0o640, 0o660, 0o600]), rng.randint(2, 64)
lines += ["", "server:", f"  port: {port}", f"  socket_mode: 0o{mode:o}", f"  max_body: {megabytes}_000"]
lines += ["  on: [start, reload]", "  error_pages:", "    404: missing.html", "    5xx: down.html", "  plugins: {}"]
lines += ["  headers:", "    x-frame-options: DENY", "    cache.control: no", "", "regions: !include regions.yaml"]
server = {
    "port": port,
    "socket_mode": mode,
    "max_body": f"{megabytes}_000",
    "on": ["start", "reload"],
    "plugins": {},
    "error_pages": {"404": "missing.html", "5xx": "down.html"},
    "headers": {"x-frame-options": "DENY", "cache.control": "no"},
}

lines += ["", "services:"]
services, owners = {}, {}
for index, stem in enumerate(rng.sample(NAMES.split(), 18)):
    service = f"{stem}.v{rng.randint(2, 4)}" if index % 3 == 1 else stem
    if index % 4 == 1 or rng.random() < 0.2:
        owners[service] = f"team-{rng.choice(['amber', 'birch', 'cedar', 'delta'])}, pager {rng.randint(100, 999)}"
        lines.append(f"  # OWNER: {owners[service]}")
    merged = block(service, "", rng.sample(sorted(profiles), 1 + index % 2), rng.randint(2, 4))
    services[service] = {key: value for key, value in merged.items() if value is not None}

lines += ["", "# The first match wins.", "routes:"]
routes = []
for spelling, note in rng.sample(TEXTS * 2, 16):
    target, weight = rng.choice(sorted(services)), rng.randint(1, 99)
    path = f"/{target}/{rng.randint(100, 999)}"
    lines += [f"  - path: {path}", f"    note: {spelling.rstrip()}", "    targets:", f"      - service: {target}"]
    lines += [f"        weight: {weight}", "        sticky: yes", "      - {service: fallback, weight: null}"]
    targets = [{"service": target, "weight": weight, "sticky": "yes"}, {"service": "fallback"}]
    routes.append({"path": path, "note": note, "targets": targets})

regions, region_lines = {}, []
for country in rng.sample(["NO", "SE", "DK", "FI", "DE", "PL", "NL"], 7):
    prefix, share = rng.randint(30, 49), rng.randint(1, 9)
    region_lines += [f"{country}:", f"  language: {country.lower()}", f"  dial: +{prefix}", f"  sample: {share}e-3"]
    region_lines += [f"  postcode: '0{prefix}0'", f"  quiet_from: 22:{prefix}"]
    regions[country] = {
        "language": country.lower(),
        "dial": prefix,
        "sample": float(f"0.00{share}"),
        "postcode": f"0{prefix}0",
        "quiet_from": f"22:{prefix}",
    }

write("config/gateway.yaml", "\n".join(lines) + "\n")
write("config/regions.yaml", "\n".join(region_lines) + "\n")
write_json(private() / "truth.json", {"server": server, "regions": regions, "services": services, "routes": routes})
give_facts(owners=owners)
