name: Prepare to build an installer
description: Python, micromamba, and the data that the first job fetched.
runs:
  using: composite
  steps:
    - uses: actions/setup-python@v5
      with:
        python-version: "3.11"
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - uses: actions/download-artifact@v4
      with:
        name: data
        path: build
