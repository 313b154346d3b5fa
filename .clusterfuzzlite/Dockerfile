# The oracle's confinement needs glibc 2.34 and the headers of Linux 5.13, which the default image lacks.
FROM gcr.io/oss-fuzz-base/base-builder:ubuntu-24-04
RUN apt-get update && apt-get install -y --no-install-recommends libexpat1-dev libgmp-dev libseccomp-dev make \
    nettle-dev zip zlib1g-dev

# The reference, which build.sh packs beside the targets.
COPY --from=mambaorg/micromamba /bin/micromamba /usr/local/bin/micromamba
RUN micromamba create --yes --prefix /opt/python2.7 --override-channels --channel conda-forge python=2.7
ENV PYTHON27=/opt/python2.7/bin/python2.7

COPY . $SRC/py27fuzz
COPY .clusterfuzzlite/build.sh $SRC/
WORKDIR $SRC/py27fuzz
