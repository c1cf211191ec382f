# Every target but `package` uses cargo's plain dev profile and no target folder of its own,
# so that they and the editor's Play button share one build of the engine.
TARGET := $(or $(CARGO_TARGET_DIR),target)
LINT_ENV := $(TARGET)/python-lint
PACKAGES ?= $(TARGET)/package
ART_ENV := $(TARGET)/python-art
# Blender's Python module is built for this version only.
ART_PYTHON ?= python3.11
PICTURES := title camp world-map hold drowned astral crypt bellkeeper sealed-tooltip awakening
REALMS := factory factory-furnaces factory-railyard factory-gantry drowned drowned-lamp drowned-bells drowned-flagship \
	astral astral-isles astral-well astral-observatory
HAPPENINGS := leak shrine cursed-chest thief duel doors
FIGHT := levels/realms/factory.rgs --play 52 --level 30 --loadout breaker --party 4
FILM_FRAMES := 70
MONTAGE := montage -background black -strip -quality 80

.PHONY: play test editor lint art shaders pictures editor-pictures animation package

play:
	@tools/system-packages build window
	cargo run --locked --package executor -- $(ARGS)

test:
	@tools/system-packages build
	cargo test --locked

editor:
	@tools/system-packages build window
	cargo run --locked --package remnant-editor -- $(ARGS)

lint:
	@tools/system-packages build python
	cargo fmt --all --check
	cargo clippy --locked --workspace --all-targets -- -D warnings
	python3 -m venv "$(LINT_ENV)"
	"$(LINT_ENV)/bin/pip" install --quiet --requirement art/requirements-lint.txt
	"$(LINT_ENV)/bin/ruff" check art
	"$(LINT_ENV)/bin/ruff" format --check art
	"$(LINT_ENV)/bin/mypy" --config-file art/pyproject.toml art

shaders:
	@tools/system-packages build window shaders
	cargo build --locked --package executor
	tools/check-shaders "$(TARGET)/debug/remnant"

art:
	@tools/system-packages python blender
	@command -v $(ART_PYTHON) >/dev/null || { echo "Making art needs Python 3.11. Install it, or pass ART_PYTHON=its-path." >&2; exit 1; }
	$(ART_PYTHON) -m venv "$(ART_ENV)"
	"$(ART_ENV)/bin/pip" install --quiet --requirement art/requirements.txt
	"$(ART_ENV)/bin/python" art/build.py $(ARGS)

# Retakes the pictures of the README, the realms and the happenings from the running game.
pictures:
	@tools/system-packages build window capture
	rm -rf "$(TARGET)/pictures"
	xvfb-run --auto-servernum --server-args="-screen 0 1280x720x24" cargo run --locked --package executor -- \
		autoplay --seed 3 --until ending --depth 2 --profile "$(TARGET)/pictures" --shots "$(TARGET)/pictures"
	mkdir -p docs/pictures
	for name in $(PICTURES); do \
		convert "$(TARGET)/pictures/$$name.png" -strip -resize 960x -quality 80 "docs/pictures/$$name.jpg" || exit 1; \
	done
	$(MONTAGE) $(REALMS:%="$(TARGET)/pictures/realm-%.png") -tile 4x3 -geometry 480x270+2+2 docs/pictures/realms.jpg
	$(MONTAGE) $(HAPPENINGS:%="$(TARGET)/pictures/%.png") -tile 3x2 -geometry 640x360+2+2 docs/pictures/happenings.jpg

# Plays the editor's walkthrough with a real mouse, and retakes its pictures.
editor-pictures:
	@tools/system-packages build window capture
	rm -rf "$(TARGET)/editor-pictures" && mkdir -p "$(TARGET)/editor-pictures"
	REMNANT_EDITOR_PICTURES="$(abspath $(TARGET))/editor-pictures" xvfb-run --auto-servernum --server-args="-screen 0 1280x720x24" \
		cargo test --locked --test editor -- --test-threads=1 walkthrough build_lab
	cp "$(TARGET)"/editor-pictures/*.jpg docs/pictures

# Retakes the README's animation: four bots in the best fight that was found.
animation:
	@tools/system-packages build window capture
	rm -rf "$(TARGET)/animation"
	xvfb-run --auto-servernum --server-args="-screen 0 1280x720x24" cargo run --locked --package remnant-scaffold -- \
		look $(FIGHT) --film $(FILM_FRAMES) --out "$(TARGET)/animation"
	cd "$(TARGET)/animation" && convert -delay 1x15 -loop 0 $$(seq -f %g.png $(FILM_FRAMES)) -resize 800x -quality 50 fight.webp
	cp "$(TARGET)/animation/fight.webp" docs/pictures

# An archive of the release build, whose game and editor each carry the data inside them.
# TRIPLE=x86_64-pc-windows-gnu makes the Windows zip on Linux, after `rustup target add` of the same.
package:
	@tools/system-packages build python $(if $(findstring windows-gnu,$(TRIPLE)),windows)
	cargo build --locked --release --package executor --package remnant-editor $(TRIPLE:%=--target %)
	tools/package "$(TARGET)/$(TRIPLE:%=%/)release/remnant" "$(PACKAGES)" $(TRIPLE)
