#!/bin/sh
# Makes sure that the browser tests have a Chromium: the system's, or else Playwright's own.
set -eu
for name in "${TILETALK_CHROMIUM:-chromium-headless-shell}" chromium chromium-browser; do
  command -v "$name" >/dev/null && exit 0
done
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -y -qq --no-install-recommends chromium-headless-shell && exit 0
fi
.venv/bin/playwright install --only-shell chromium || {
  echo "Could not install Chromium. Install it yourself, or set TILETALK_CHROMIUM to its path." >&2
  exit 1
}
