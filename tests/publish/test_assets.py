"""The stylesheet loses its comments, and nothing else."""

from rooflab.publish import assets


def test_a_rule_between_two_comments_is_kept(tmp_path, monkeypatch):
    (tmp_path / "css").mkdir()
    (tmp_path / "css/base.css").write_text("/* a */ p { top: 0; }\n/* b\n  c */\ni { top: 0; }\n")
    monkeypatch.setattr(assets, "data_dir", lambda _: tmp_path)
    assert assets.stylesheet(["base"]) == "/* a */ p { top: 0; }\ni { top: 0; }\n"
