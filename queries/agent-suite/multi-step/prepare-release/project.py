"""The project's files that mention a version, for any version."""


def versioned_files(current: str, previous: str, upcoming: str) -> dict[str, str]:
    """`previous` is both a past release and, by bad luck, the version of a dependency."""
    major, minor, patch = map(int, current.split("."))
    return {
        "native/gauge.h": (
            "/* Each is packed as a << 16 | b << 8 | c. */\n#define GAUGE_PROTOCOL 0x010900\n"
            f"#define TW_BUILD 0x{major:02x}{minor:02x}{patch:02x}\n"
        ),
        "mobile/app.properties": f"minSdk=26\ncode={major * 10_000 + minor * 100 + patch}\n",
        "pyproject.toml": (
            f'[project]\nname = "tidewatch"\nversion = "{current}"\ndependencies = ["moonphase=={previous}"]\n'
        ),
        "tidewatch/__init__.py": (
            f'"""Tide tables."""\n\n__version__ = "{current}"\nVERSION_INFO = ({current.replace(".", ", ")})\n'
        ),
        "tidewatch/client.py": (
            f'"""Talks to the gauges."""\n\n# Gauges have required this header since tidewatch {previous}.\n'
            f'HEADERS = {{"User-Agent": "tidewatch/{current}"}}\n'
        ),
        "docs/install.md": f"# Install\n\nThe current release:\n\n    pip install tidewatch=={current}\n",
        "docs/options.md": (
            f"# Options\n\n- `--datum`: added in {previous}.\n- `--station`: added in {upcoming}.\n"
            f"- `--metres`: the default since {upcoming}.\n"
        ),
        ".ci/image.env": f"IMAGE_TAG=tidewatch-{current.replace('.', '_')}\nMOONPHASE={previous}\n",
    }
