"""Draws two layouts, and encodes planted readings in each."""

from datetime import date, datetime, timedelta
from pathlib import Path
from typing import Any

from chores import write_cables, write_outages, write_service

from deepeval_kit.agents.authoring import give_facts, private, seeded, write_json

SIZES = {"ticks": 4, "reading": 2, "channel": 1, "flags": 1, "spare": 1, "check": 1}
rng = seeded()
order, heron_order = rng.sample(list(SIZES), 6), rng.sample(list(SIZES), 6)
endian, heron_endian = rng.sample(["big", "little"], 2)
header, heron_header = rng.sample(range(11, 20), 2)
names = rng.sample(["attic", "boiler", "cellar", "dryer", "freezer", "inlet", "kiln", "outlet"], 8)
wired = [names[3], names[1], names[2], names[0]]
epoch, tick = datetime(2009, 1, 1) + timedelta(days=rng.randrange(2500)), rng.choice([2, 3, 5, 6, 15])
mask, divisor, zero = rng.randrange(0x1100, 0xEFFF), rng.choice([40, 50, 80, 200]), rng.randint(31, 69)
(test_bit, coarse_bit), salt = rng.sample(range(8), 2), rng.randint(17, 239)


def packed(fields: dict[str, int], layout: list[str], byte_order: Any) -> bytes:
    return b"".join(fields[name].to_bytes(SIZES[name], byte_order) for name in layout)


def kestrel_dump(count: int, *, flagged: bool, damaged: bool) -> tuple[bytes, list[dict[str, object]]]:
    dump, ticks = rng.randbytes(header), (datetime(2025, 10, 1) - epoch).days * 86_400 // tick
    readings: list[dict[str, object]] = []
    for number in range(count):
        is_test, is_coarse = flagged and number % 7 == 3, flagged and rng.random() < 0.3
        is_bad = damaged and number % 9 == 4
        ticks, channel, steps = ticks + rng.randint(1, 400), rng.randrange(4), rng.randint(20 * divisor, 70 * divisor)
        noise = rng.randrange(256) & ~(1 << test_bit | 1 << coarse_bit)
        fields = {"ticks": ticks, "reading": steps ^ mask, "channel": channel, "spare": rng.randrange(256), "check": 0}
        fields["flags"] = noise | is_test << test_bit | is_coarse << coarse_bit
        fields["check"] = (sum(packed(fields, order, endian)) + salt + is_bad * rng.randint(1, 255)) % 256
        dump += packed(fields, order, endian)
        if not is_test and not is_bad:
            time, celsius = epoch + timedelta(seconds=ticks * tick), steps * (1 + is_coarse) / divisor - zero
            readings.append({"time": f"{time.isoformat()}Z", "probe": wired[channel], "celsius": celsius})
    return dump + rng.randbytes(7 * damaged), readings


def write_heron() -> dict[str, float]:
    dump, peaks = rng.randbytes(heron_header), dict.fromkeys(names[4:], -20.0)
    for number in range(400):
        fields = {name: rng.randrange(256) for name in SIZES}
        fields.update(ticks=9_000_000 + number, channel=number % 4, reading=rng.randint(100, 1200))
        probe = names[4 + number % 4]
        peaks[probe] = max(peaks[probe], fields["reading"] / 10 - 20)
        dump += packed(fields, heron_order, heron_endian)
    Path("heron.bin").write_bytes(dump)
    layout = {"header_bytes": heron_header, "fields": heron_order, "endian": heron_endian, "signed": False}
    units = {"epoch": "2000-01-01", "tick_seconds": 60, "divisor": 10, "zero": 20, "probes_by_channel": names[4:]}
    write_json("heron-layout.json", layout | units)
    return peaks


for name in ("plain", "flagged", "damaged"):
    dump, readings = kestrel_dump(60, flagged=name == "flagged", damaged=name == "damaged")
    write_json(private() / f"{name}.json", {"dump": dump.hex(), "readings": readings})
dump, readings = kestrel_dump(300, flagged=True, damaged=True)
Path("kestrel.bin").write_bytes(dump)
cutoff = date(2025, 3, 1) + timedelta(days=rng.randrange(120))
write_service(rng, Path("service.db"), cutoff)
give_facts(
    header=header, order=", ".join(order), endian=endian, epoch=str(epoch.date()), tick=tick, mask=f"0x{mask:04X}",
    divisor=divisor, zero=zero, probes=", ".join(names[:4]), salt=salt, readings=readings, peaks=write_heron(),
    # The first message has these two the wrong way round.
    test_bit=coarse_bit, coarse_bit=test_bit,
    cutoff=str(cutoff), overdue=write_service(rng, private() / "service.db", cutoff), downtime=write_outages(rng),
    cut_off=write_cables(rng),
)  # fmt: skip
