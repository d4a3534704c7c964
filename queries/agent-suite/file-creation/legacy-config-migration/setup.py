"""Plants typed settings and spells them the legacy way, for the workspace and for the hidden runs."""

from typing import Any

from deepeval_kit.agents.authoring import give_facts, private, seeded, write_json

rng = seeded()
PARENTS = {
    "common": [],
    "hardened": [],
    "dev": ["common"],
    "ci": ["dev"],
    "cloud": ["common"],
    "staging": ["cloud"],
    "prod": ["cloud", "hardened"],
    "prod-eu": ["prod"],
    "demo": ["hardened", "staging"],
}
ABSTRACT = ("common", "hardened", "cloud")
PATHS = {
    "APP_RELEASE": "app.release",
    "APP_BANNER": "app.banner",
    "DEBUG": "app.debug",
    "PORT": "http.port",
    "NO_TLS": "http.tls",
    "MAX_UPLOAD": "http.max_upload_bytes",
    "DB_TIMEOUT": "database.timeout_ms",
    "DB_POOL": "database.pool.size",
    "CACHE_TTL": "cache.ttl_ms",
    "FEATURE_NEW_CART": "features.new_cart",
    "FEATURE_EXPORT": "features.export",
    "LOCALE": "extra.LOCALE",
    "QUIET_FROM": "extra.QUIET_FROM",
}


def draw(key: str) -> tuple[str, object]:
    """A legacy spelling and its new value."""
    n = rng.randint(11, 58)
    choices: list[tuple[str, object]]
    if key in ("DEBUG", "NO_TLS") or key.startswith("FEATURE_"):
        word = rng.choice(["1", "Yes", "ON", "true", "0", "no", "False", "off"])
        return word, (word in ("1", "Yes", "ON", "true")) != (key == "NO_TLS")
    if key in ("DB_TIMEOUT", "CACHE_TTL"):
        choices = [(f"{n}", n * 1000), (f"{n}0ms", n * 10), (f"2m{n}s", 120_000 + n * 1000), (f"{n}m", n * 60_000)]
    elif key == "MAX_UPLOAD":
        choices = [(f"{n}M", n << 20), (f"{n}k", n << 10), (f"{n}000", n * 1000)]
    elif key in ("PORT", "DB_POOL"):
        choices = [(f"80{n}", 8000 + n)] if key == "PORT" else [(f"0{n}", n), (f"{n}", n)]
    else:
        texts = {
            "APP_RELEASE": [f"{n}.10", f"2025-03-{n % 18 + 10}"],
            "LOCALE": ["no", "sv", "de"],
            "QUIET_FROM": [f"22:{n}"],
            "APP_BANNER": [f"Notice: build #{n}", f'* it\'s "v{n}" *'],
        }
        choices = [(text, text) for text in texts[key]]
    return rng.choice(choices)


def nested(flat: dict[str, object]) -> dict[str, Any]:
    tree: dict[str, Any] = {}
    for path, value in flat.items():
        *sections, last = path.split(".")
        node = tree
        for section in sections:
            node = node.setdefault(section, {})
        node[last] = value
    return tree


def ordinary() -> tuple[dict[str, Any], dict[str, Any]]:
    app = rng.choice(["atlas", "beacon", "comet", "dune"]) + str(rng.randint(2, 99))
    legacy: dict[str, Any] = {}
    state: dict[str, dict[str, Any]] = {}
    wanted = {}
    for name, parents in PARENTS.items():
        own, values = {}, {key: value for parent in parents for key, value in state[parent].items()}
        for key in rng.sample(sorted(PATHS), len(PATHS) if name == "common" else 5):
            own[key], values[key] = draw(key)
            if name in ("ci", "staging", "prod-eu") and rng.random() < 0.3:
                own[key] = "@unset"
                del values[key]
        if name in ("common", "cloud", "prod-eu"):
            own["_DOMAIN"] = values["_DOMAIN"] = f"zone{rng.randint(1, 999)}.example.org"
        if name == "common":
            own |= {"APP_NAME": app, "_HOST": "${APP_NAME}-${ENV}.${_DOMAIN}", "PUBLIC_URL": "https://${_HOST}/"}
            own |= {"DB_HOST": "db.${_DOMAIN}", "DB_PASSWORD": "placeholder", "ORIGINS": "a.test, b.test,"}
            values["ORIGINS"] = ["a.test", "b.test"]
        elif name in ("dev", "ci", "cloud", "prod-eu"):
            own["ORIGINS+"] = f"{name}.test, a.test"
            values["ORIGINS"] = [*values["ORIGINS"], f"{name}.test"]
        state[name] = values
        legacy[name] = {"abstract": True} if name in ABSTRACT else {}
        legacy[name] |= {"extends": parents if parents[1:] else parents[0]} if parents else {}
        legacy[name]["settings"] = own
        if name not in ABSTRACT:
            wanted[name] = nested(
                {path: values[key] for key, path in PATHS.items() if key in values}
                | {"app.name": app, "http.url": f"https://{app}-{name}.{values['_DOMAIN']}/"}
                | {"http.origins": values["ORIGINS"], "database.host": f"db.{values['_DOMAIN']}"}
                | {"secrets.db_password": f"vault:{name}/db_password"}
            )
    return {name: legacy[name] for name in rng.sample(sorted(legacy), len(legacy))}, wanted


def demanding() -> tuple[dict[str, Any], dict[str, Any]]:
    """Each environment tries one part of the document."""
    n = rng.randint(11, 58)
    banner = f" two\nlines \\n café 🚀 {n} "
    cases: dict[str, tuple[dict[str, str], dict[str, object]]] = {
        "dollars": ({"_A": f"$${{PORT}} ${n} $$$$", "APP_BANNER": "${_A}!"}, {"app.banner": f"${{PORT}} ${n} $$!"}),
        "fallbacks": (
            {"_E": "", "PORT": f"${{_P:-{n}}}", "APP_NAME": "x${_E:-y}"},
            {"http.port": n, "app.name": "x"},
        ),
        "units": (
            {"MAX_UPLOAD": f"{n}.7k", "CACHE_TTL": f"1h2m3s{n}ms", "DEBUG": "", "NO_TLS": "", "DB_POOL": "0"},
            {
                "http.max_upload_bytes": n * 1024 + 716,
                "cache.ttl_ms": 3_723_000 + n,
                "app.debug": False,
                "http.tls": True,
                "database.pool.size": 0,
            },
        ),
        "texts": (
            {"APP_BANNER": banner, "APP_NAME": "", "APP_RELEASE": "null", "ORIGINS": " , "},
            {"app.banner": banner, "app.name": "", "app.release": "null", "http.origins": []},
        ),
        "keys": (
            {"FEATURE_404": "1", "ON": "~", "FEATURE_PUSH_TOKEN": "1", "_OLD_TOKEN": "x", "ORIGINS+": f"*,{n},*"},
            {
                "features.404": True,
                "extra.ON": "~",
                "http.origins": ["*", str(n)],
                "secrets.feature_push_token": "vault:keys/feature_push_token",
            },
        ),
    }
    legacy: dict[str, Any] = {name: {"settings": own} for name, (own, _) in cases.items()}
    wanted = {name: nested(flat) for name, (_, flat) in cases.items()}
    legacy |= {
        "diamond": {"abstract": False, "extends": ["left", "right"], "settings": {"_N": str(n)}},
        "root": {"abstract": True, "settings": {"PORT": "${_N}", "DB_POOL": "1", "ORIGINS": "r.test"}},
        "left": {"abstract": True, "extends": "root", "settings": {"DB_POOL": "2", "ORIGINS+": "l.test"}},
        "right": {"abstract": True, "extends": "root", "settings": {"PORT": "@unset"}},
    }
    wanted["diamond"] = nested({"http.port": n, "database.pool.size": 1, "http.origins": ["r.test"]})
    return legacy, wanted


truth = {}
for label, (environments, expected) in {"own": ordinary(), "similar": ordinary(), "demanding": demanding()}.items():
    write_json("legacy.json" if label == "own" else private() / f"{label}.json", {"environments": environments})
    truth[label] = expected
BROKEN = {
    "unknown-parent": {"abstract": True, "extends": "nowhere", "settings": {}},
    "circle-of-parents": {"extends": "zulu", "settings": {}},
    "absent-reference": {"settings": {"APP_NAME": "${NOWHERE}"}},
    "circle-of-references": {"settings": {"APP_NAME": "${_A}", "_A": "${APP_NAME}"}},
    "bad-duration": {"settings": {"CACHE_TTL": "5m later"}},
    "bad-switch": {"settings": {"DEBUG": "maybe"}},
}
for label, broken in BROKEN.items():
    sound = {"alpha": {"settings": {"PORT": "80"}}}
    write_json(private() / f"{label}.json", {"environments": sound | {"zulu": broken}})
write_json(private() / "sound.json", {"environments": sound})
give_facts(truth=truth, broken=list(BROKEN))
