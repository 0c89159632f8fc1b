from docs.generate.pages import FOLDER, pages

for stale in FOLDER.glob("*.md"):
    stale.unlink()
for name, text in pages().items():
    (FOLDER / name).write_text(text, encoding="utf-8")
