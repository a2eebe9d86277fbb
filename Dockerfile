FROM python:3.11-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /opt/gamenight \
    && /opt/gamenight/bin/pip install --no-cache-dir -c constraints.txt .

FROM python:3.11-slim
COPY --from=build /opt/gamenight /opt/gamenight
RUN useradd --system --uid 10001 gamenight && install -d -o gamenight -m 700 /data
ENV PATH=/opt/gamenight/bin:$PATH
USER 10001
# The database is gamenight.db in the working folder.
WORKDIR /data
VOLUME /data
ENTRYPOINT ["gamenight"]
CMD ["run"]
