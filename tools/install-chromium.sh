#!/bin/sh
# Makes sure that the browser tests have a Chromium: the system's, or else Playwright's own.
set -eu
if [ -n "${TILETALK_CHROMIUM:-}" ] || command -v chromium >/dev/null || command -v chromium-browser >/dev/null; then
  exit 0
fi
if [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null; then
  apt-get update -qq && apt-get install -y -qq chromium && exit 0
fi
.venv/bin/playwright install chromium || {
  echo "Could not install Chromium. Install it yourself, or set TILETALK_CHROMIUM to its path." >&2
  exit 1
}
