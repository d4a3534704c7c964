"""Gives each of twenty settings a thread, eight of which end in a decision, and interleaves them."""

from collections import Counter

from deepeval_kit.agents.authoring import give_facts, seeded, write, write_json

SETTINGS = [
    "api_timeout_s", "audit_keep_days", "backup_keep_days", "batch_rows", "cache_ttl_s", "db_pool_size",
    "digest_max_items", "export_max_mb", "idle_logout_min", "invite_valid_h", "lock_wait_s", "log_keep_days",
    "page_size", "poll_every_s", "queue_max_jobs", "rate_per_min", "search_max_hits", "trial_days", "upload_max_mb",
    "webhook_timeout_s",
]  # fmt: skip
PEOPLE = ["Anouk", "Bashir", "Cleo", "Dmitri", "Esme", "Farid"]
WORDS = {
    "propose": ["Can we set {name} to {value}?", "I'd like {name} at {value}.", "Proposal: {name} = {value}."],
    "yes": ["Yes, do it.", "Agreed, go ahead.", "No objection, make it so.", "Can't argue with that. Approved."],
    "no": ["Tempting, but no.", "I'd love to say yes, but it stays as it is."],
    "counter": ["Not that figure. Make it {other} and it's approved.", "We'll go with {other} instead. Final."],
    "withdraw": ["Scratch what I said, leave it as it is.", "I spoke too soon. That's off."],
    "relent": ["I've seen the graphs and changed my mind. Go ahead.", "Fine, you've won me over. Do it."],
    "if": ["Approved, provided that the load test passes. It hasn't run yet.", "Yes, if legal ever signs off."],
    "muse": ["{other} might be nicer. I'm not sure.", "Sounds plausible. Ask me next sprint."],
    "wait": ["Let me check the dashboards first.", "Give me an hour to think."],
    "hand": ["I'm too far from this. {helper}, it's your call.", "I'll leave this one to {helper} to decide."],
}
# Who answers a proposal, and how. The first eight threads are the decisions.
THREADS = [
    "owner:yes", "helper:no owner:yes", "owner:counter", "helper:yes owner:counter", "owner:wait owner:yes",
    "owner:no owner:relent", "owner:hand helper:yes", "owner:yes helper:no",
    "helper:yes", "helper:counter", "helper:yes owner:muse", "", "owner:no", "owner:no helper:yes",
    "owner:yes owner:withdraw", "owner:counter owner:withdraw", "owner:if", "owner:if helper:yes",
    "owner:hand helper:no", "owner:hand asker:yes",
]  # fmt: skip
rng = seeded()


def write_builds() -> Counter[str]:
    rows, flaky = [], Counter[str]()
    for commit in rng.sample(range(0x100000, 0xFFFFFF), 16):
        for test in ["test_cart", "test_login", "test_mail", "test_refund", "test_sync", "test_tax"]:
            runs = rng.choices(["pass pass", "fail fail", "pass skip", "fail pass"], [10, 3, 2, 1], k=2)
            if "fail pass" in runs:
                flaky[test] += 1
            for runner, results in zip(["arm", "x86"], runs, strict=True):
                rows += [f"{commit:x},{runner},{test},{result}\n" for result in results.split()]
    rng.shuffle(rows)
    write("builds.csv", "commit,runner,test,result\n" + "".join(rows))
    return flaky


before, owners, decisions = {}, {}, []
posts: list[tuple[float, str, str, str]] = []
for index, (name, thread) in enumerate(zip(rng.sample(SETTINGS, 20), THREADS, strict=True)):
    cast = dict(zip(["owner", "helper", "asker"], rng.sample(PEOPLE, 3), strict=True))
    before[name], value, other = rng.sample(range(10, 200, 5), 3)
    owners[name] = cast["owner"]
    steps = [step.split(":") for step in ["asker:propose", *thread.split()]]
    for moment, (role, act) in zip(sorted(rng.random() for _ in steps), steps, strict=True):
        words = rng.choice(WORDS[act]).format(name=name, value=value, other=other, helper=cast["helper"])
        posts.append((moment, name, cast[role], words))
    if index < 8:
        decisions.append(
            [name, other if "counter" in thread else value, cast["helper" if "hand" in thread else "owner"]]
        )

lines: list[str] = []
opened: dict[str, int] = {}
for number, (_, name, person, words) in enumerate(sorted(posts), 1):
    lines.append(f"#{number} {person}{f' (re #{opened[name]})' if name in opened else ''}: {words}")
    opened.setdefault(name, number)
write_json("settings.json", dict(sorted(before.items())))
write("owners.csv", "setting,owner\n" + "".join(f"{name},{owners[name]}\n" for name in SETTINGS))
give_facts(
    morning="\n".join(lines[:27]),
    afternoon="\n".join(lines[27:]),
    flaky=write_builds(),
    before=before,
    decisions=decisions,
    a_decided_setting=decisions[0][0],
    settings=before | {name: value for name, value, _ in decisions},
)
