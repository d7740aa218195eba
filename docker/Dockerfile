# Build from the repository's root: docker build -f docker/Dockerfile -t specgate .
ARG BASE=debian:trixie-slim

FROM $BASE AS browser
COPY docker/pinned-packages docker/install-browser /tmp/
RUN /tmp/install-browser /tmp/pinned-packages && rm -rf /tmp/*

FROM $BASE AS tools
# The JDK's package links its manual into a folder that slim images may lack.
RUN mkdir -p /usr/share/man/man1 \
  && apt-get update \
  && apt-get install -y --no-install-recommends binutils openjdk-25-jdk-headless maven unzip
# Debian's Maven is too old to build with, but can fetch the right one.
COPY release/install-maven /tmp/
RUN /tmp/install-maven /opt/maven
RUN jlink --output /opt/java --strip-debug --no-header-files --no-man-pages \
  --add-modules java.se,jdk.charsets,jdk.httpserver,jdk.management,jdk.unsupported,jdk.zipfs

FROM tools AS build
COPY . /source
WORKDIR /source
RUN /opt/maven/bin/mvn -B -q -pl cli -am package -Dmaven.test.skip=true \
  && release/unpacked "linux-$(dpkg --print-architecture)" /opt/specgate

FROM browser
COPY --from=tools /opt/java /opt/java
COPY --from=build /opt/specgate /opt/specgate
COPY docker/entrypoint docker/browser-server docker/host-shell /usr/local/bin/
COPY release/list-classes /usr/local/lib/
# Jenkins replaces PATH with its agent's, so both must be found in the usual places.
RUN ln -s /opt/specgate/bin/specgate /opt/java/bin/java /usr/local/bin/
ENV JAVA_HOME=/opt/java \
  LANG=C.UTF-8 \
  SPECGATE_BROWSER=/usr/lib/chromium/chromium-headless-shell
# Users cannot write the launcher's class archive here, so its first run is made now.
RUN /usr/local/lib/list-classes specgate /opt/specgate/specgate.classes \
  && specgate --version \
  && rm -rf /tmp/*
ENTRYPOINT ["/usr/local/bin/entrypoint"]
CMD ["--help"]
