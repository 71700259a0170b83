# Every push and pull request is checked, and built and played on both processors. A tag such as v1.2.3 then publishes
# the very images that were played, as ghcr.io/OWNER/REPOSITORY:1.2.3 and :latest.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    # .ci/run installs Debian 12's packages.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      # Tests list the checkout's files with git, and the container's user does not own them.
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: .ci/run

  image:
    strategy:
      matrix:
        include:
          - { arch: amd64, runner: ubuntu-24.04 }
          - { arch: arm64, runner: ubuntu-24.04-arm }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    env:
      IMAGE: tricade:${{ matrix.arch }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Start it with Compose, from a checkout that others cannot read
        run: |
          chmod -R o-rwx .
          docker compose up --detach --build --wait
      - name: Play a match against it
        run: npm run test:smoke
        env:
          SMOKE_URL: http://127.0.0.1:8080/
      - if: failure()
        run: docker compose logs
      - if: github.ref_type == 'tag'
        run: docker save --output image.tar "$IMAGE"
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.arch }}
          path: image.tar
          retention-days: 1

  publish:
    if: github.ref_type == 'tag'
    needs: [checks, image]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      packages: write
    steps:
      - uses: actions/download-artifact@v5
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Push both images under one name
        shell: bash
        run: |
          name="ghcr.io/${GITHUB_REPOSITORY,,}"
          version="${GITHUB_REF_NAME#v}"
          for arch in amd64 arm64; do
            docker load --input "$arch/image.tar"
            docker tag "tricade:$arch" "$name:$version-$arch"
            docker push "$name:$version-$arch"
          done
          tags=(--tag "$name:$version")
          # A pre-release, such as 1.2.3-beta, is not the latest.
          [[ "$version" == *-* ]] || tags+=(--tag "$name:latest")
          docker buildx imagetools create "${tags[@]}" "$name:$version-amd64" "$name:$version-arm64"
