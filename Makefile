BRIO := .build/release/brio
PACKAGES := pkg-config libpng-dev libturbojpeg0-dev libwebp-dev libgif-dev zlib1g-dev libzip-dev ffmpeg
PACKAGES += libheif-dev libexif-dev liblcms2-dev libexpat1-dev poppler-utils
PACKAGES += libfreetype-dev libharfbuzz-dev libfontconfig-dev libfribidi-dev libunibreak-dev
PACKAGES += fonts-inter-variable fonts-jetbrains-mono fonts-quicksand fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji bootstrap-icons
PACKAGES += libsdl2-dev libassimp-dev libsqlite3-dev libcurl4-openssl-dev

.PHONY: build demo gallery-picture gallery-video bench test cluster-test lint format packages clean

# Without a fixed hash seed, SwiftPM orders the traits at random, and so builds everything again.
export SWIFT_DETERMINISTIC_HASHING := 1

build: packages
	swift build -c release --product brio

demo: build
	$(BRIO) render gallery:goal-picker -o demo.mp4 --scale 2
	@echo "Wrote demo.mp4. The program is $(BRIO)."

gallery-picture: build
	$(BRIO) gallery -o docs/gallery.jpg --quality 88

gallery-video: build
	$(BRIO) render Examples/TimeLapse.swift $(addprefix Sources/BrioGallery/Screen/,Landscape.swift Daylight.swift HexColor.swift) \
	  --size 340x340 --scale 2 --fps 30 --duration 6 --quality 70 -o Sources/CGalleryMedia/time-lapse.mp4

# LOTTIE is a folder of Lottie files; ONLY names some of the parts, as in ONLY="lottie loading".
bench: build
	@Scripts/install-packages.sh chromium time
	@Scripts/python-tools.sh --requirement Benchmarks/requirements.txt
	.build/python/bin/python Benchmarks/bench.py $(BRIO) $(if $(LOTTIE),--lottie "$(LOTTIE)") $(if $(ONLY),--only $(ONLY))

test: packages
	@Scripts/install-packages.sh webp libheif-examples libimage-exiftool-perl imagemagick icc-profiles-free xvfb sqlite3 xdotool xclip x11-utils librsvg2-bin
	swift test -c release

cluster-test: build
	@Scripts/install-packages.sh munge slurmctld slurmd slurm-client iproute2
	Scripts/cluster-test.sh $(BRIO)

lint:
	swift format lint --strict --recursive --parallel Package.swift Benchmarks Plugins Sources Tests
	Scripts/check-explicit-types.sh
	Scripts/check-python.sh

format:
	swift format --in-place --recursive --parallel Package.swift Benchmarks Plugins Sources Tests

packages:
	@command -v swift >/dev/null || { echo "Brio needs Swift 6.2 or later: https://www.swift.org/install" >&2; exit 1; }
	@Scripts/install-packages.sh $(PACKAGES)

clean:
	rm -rf .build demo.mp4
