name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: swift:6.3-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Install make
        run: apt-get update -qq && apt-get install -y -qq make
      - name: Build, and draw a call
        run: make run ARGS="render -n 15"
      - name: Test
        run: make test-all

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - name: Build, and draw a call
        run: make run ARGS="render -n 15"
      - name: Compile the libraries and the recipes for iOS
        run: .ci/check-apple
      # Xcode's toolchain cannot make WebAssembly, so the tests that need the web package run on Linux only.
      - name: Test
        run: make test
