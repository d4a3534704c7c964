import deepeval_kit


def test_a_preset_with_its_own_way_to_a_systems_score_is_named(project):
    project.populate(systems=("alpha", "beta", "base"), tasks=2)
    project.score("coverage,healthbench,lrb_win_rate", baseline="base")
    notes = deepeval_kit.compare(db=project.db).notes
    assert sorted(note.split()[0] for note in notes if "plain mean" in note) == ["healthbench", "lrb_win_rate"]
