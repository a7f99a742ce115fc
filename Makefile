# Every target installs what it needs first, and says so.

APP_PACKAGES := build-essential pkg-config libwebkit2gtk-4.1-dev fonts-noto-cjk
TEST_PACKAGES := webkit2gtk-driver xvfb xauth dbus-x11 sqlite3 xdotool locales poppler-utils unzip chromium chromium-driver
HEADLESS := xvfb-run -a -s "-screen 0 1600x1000x24" dbus-run-session --
CLI := cargo run --quiet --release --locked -p suan-cli --
# The whole workspace, so that these share their build with `make test`.
RUST_TESTS := cargo test --quiet --workspace --locked --lib --
PEER_MATCH = $(CLI) row match "$(SUAN_ROW_PEER)" --millis 200
OPENINGS = $(if $(SUAN_ROW_OPENINGS),--openings "$(SUAN_ROW_OPENINGS)/$(1).txt")
NPX := npx --no-install
TOOLS := $(or $(CARGO_TARGET_DIR),target)/tools
NOTICES := docs/third-party-notices.txt
NOTICES_STAMP = Checksum of the list of libraries: $$(cat Cargo.lock ui/vendor/*/LICENSE | cksum)

.PHONY: run test test-rust test-window lint format package bindings notices screenshots icons
.PHONY: bench bench-room bench-window bench-faults bench-24 bench-2048 bench-row
.PHONY: app-tools test-tools node-tools binaries

run: app-tools
	cargo run --release --locked -p suan

test: test-rust test-window

test-rust: app-tools
	cargo test --workspace --locked

test-window: binaries test-tools
	$(HEADLESS) node --test --test-concurrency=1 --test-reporter=spec $(or $(ONLY),tests/*.test.js)

lint: app-tools node-tools
	@cargo fmt --version >/dev/null && cargo clippy --version >/dev/null || rustup component add rustfmt clippy
	cargo fmt --all --check
	cargo clippy --workspace --all-targets --locked -- -D warnings
	$(NPX) eslint --max-warnings 0 .
	$(NPX) prettier --log-level warn --check ui tests *.js
	$(RUST_TESTS) bindings:: layers::
	$(NPX) tsc
	$(NPX) depcruise ui
	@grep -qxF "$(NOTICES_STAMP)" $(NOTICES) || { echo "$(NOTICES) is out of date: run make notices"; exit 1; }

format: node-tools
	cargo fmt --all
	$(NPX) prettier --log-level warn --write ui tests *.js

package: app-tools node-tools
	$(NPX) tauri build --bundles deb,rpm -- --locked

bench: bench-room bench-window bench-faults bench-24 bench-2048 bench-row

bench-window: binaries test-tools
	cargo build --release --locked -p suan --bins --examples
	SUAN_APP=$(or $(CARGO_TARGET_DIR),target)/release/suan $(HEADLESS) node tests/bench/main.js $(ONLY)

bench-room:
	cargo run --quiet --release --locked -p suan-room --example bench

bench-faults: app-tools
	SUAN_KILLS=500 SUAN_FUZZ=10 cargo test --locked -p suan-core -p suan-cli -p inarow -p twenty48 -- --nocapture kills:: fuzz:: any_jumble

bench-24:
	$(CLI) 24 bench --rounds 20
	$(CLI) 24 ratings
	$(if $(SUAN_24_TIMES),$(CLI) 24 fit "$(SUAN_24_TIMES)",@echo "Set SUAN_24_TIMES to a table of solving times to check the difficulty model")

bench-2048:
	$(CLI) 2048 bench strength --depth 2 --games 200
	$(CLI) 2048 bench strength --games 100
	$(CLI) 2048 bench strength --games 100 --seed 101
	$(CLI) 2048 bench endgames --games 200
	$(CLI) 2048 bench perfect --games 60
	$(CLI) 2048 bench hint $(SUAN_2048_GAMES)
	$(CLI) 2048 bench review $(SUAN_2048_GAMES)
	$(CLI) 2048 bench reasons $(SUAN_2048_GAMES) --games 50
	$(CLI) 2048 bench reasons $(SUAN_2048_GAMES) --games 20 --depth 3 --tries 200
	$(CLI) 2048 bench blunders --games 45
	$(CLI) 2048 bench verdicts
	$(CLI) 2048 pupil habits --games 8000
	$(CLI) 2048 pupil habits --games 1000 --sureness 5
	$(CLI) 2048 pupil calibrate $(SUAN_2048_GAMES)
	$(if $(SUAN_2048_GAMES),$(CLI) 2048 pupil predict $(SUAN_2048_GAMES),@echo "Set SUAN_2048_GAMES to files of people's moves to check the model of a person")

bench-row:
	$(CLI) row bench $(if $(SUAN_ROW_WINS),--wins "$(SUAN_ROW_WINS)")
	for format in sgf psq rif; do $(CLI) row read-bench $$format || exit; done
	$(CLI) row bank prove
	$(CLI) row ladder
	for rule in free renju; do cargo run --quiet --release --locked -p inarow --example swap2 -- 24 20 $$rule || exit; done
	$(CLI) row ladder --renju
	$(CLI) row ladder 7 --games 12
	$(CLI) row calibrate --games 150 --nodes 20000
	$(CLI) row calibrate --games 150 --nodes 20000 --renju
	$(CLI) row threads
	$(if $(SUAN_ROW_PROOFS),$(foreach file,$(SUAN_ROW_PROOFS),$(CLI) row prove "$(file)" &&) true,@echo "Set SUAN_ROW_PROOFS to files of won positions to count the proofs")
	$(if $(SUAN_ROW_PEER),$(PEER_MATCH) --games 200 $(call OPENINGS,free) && $(foreach rule,exact renju,$(PEER_MATCH) --games 50 --$(rule) $(call OPENINGS,$(rule)) &&) true,@echo "Set SUAN_ROW_PEER to a Piskvork engine to play a match")

bindings:
	WRITE_BINDINGS=1 $(RUST_TESTS) bindings::

# cargo-about refuses a licence that about.toml does not accept.
notices:
	cargo install --quiet --locked --root $(TOOLS) --features cli cargo-about@0.9.3
	$(TOOLS)/bin/cargo-about generate --locked --fail --manifest-path src-tauri/Cargo.toml \
		--config src-tauri/packaging/about.toml --output-file $(NOTICES) src-tauri/packaging/about.hbs
	tail -n +1 ui/vendor/*/LICENSE >>$(NOTICES)
	printf '\n%s\n' "$(NOTICES_STAMP)" >>$(NOTICES)

screenshots: binaries test-tools
	$(HEADLESS) node tests/support/screenshots.js docs/screenshots

icons: node-tools
	$(NPX) tauri icon icons/suan.svg --output target/icons
	cd target/icons && cp 32x32.png 128x128.png icon.icns icon.ico $(CURDIR)/icons
	cp target/icons/128x128@2x.png icons/256x256.png

binaries: app-tools
	cargo build --workspace --locked

app-tools:
	@sh .ci/install $(APP_PACKAGES)

test-tools: node-tools
	@sh .ci/install $(TEST_PACKAGES)

node-tools: node_modules/.package-lock.json

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || sh .ci/install nodejs npm
	@node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major > 18 || (major == 18 && minor >= 19) ? 0 : 1)' || \
		{ echo "Node.js 18.19 or later is needed, as Debian 12 and Ubuntu 24.04 have. This is $$(node --version)."; exit 1; }
	@echo "Installing the JavaScript tools of package.json into node_modules"
	npm ci --no-audit --no-fund
