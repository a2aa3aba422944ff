package org.blockzoo.benchmarks.report;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.JdkResults;
import org.blockzoo.benchmarks.results.Measurement;

/** Writes the Markdown, the charts and the CSV of saved results. */
public final class Report {
  /** The folder of charts and data, beside the Markdown. */
  public static final String FOLDER = "benchmarks";

  private Report() {}

  /** Returns the Markdown file. */
  public static Path write(Archive archive) throws IOException {
    Page page = compose(archive);
    // The text comes first: a JVM without fonts cannot draw.
    Path file = Files.writeString(archive.folder().resolveSibling(FOLDER + ".md"), page.markdown());
    Files.writeString(archive.folder().resolve(Csv.FILE), Csv.of(archive));
    page.writeCharts(archive.folder());
    return file;
  }

  /** The JDK that the report describes. */
  static JdkResults mainJdk(Archive archive) throws IOException {
    if (archive.jdks().isEmpty()) {
      throw new IOException(archive.folder() + " holds no measurements");
    }
    return archive.jdks().get(0);
  }

  static Page compose(Archive archive) throws IOException {
    JdkResults main = mainJdk(archive);
    Page page = new Page();
    page.text("# Benchmarks");
    Warnings.about(archive).forEach(warning -> page.text("> **Warning.** %s", warning));
    page.chart("headline", Zoo.chart(main));
    page.text(
        """
        "Blockzoo" is what you get with no JVM option. Rivals take turns in one JVM, and everything is
        measured in several passes. "Tie" means that each side won a pass: see the [method](#method).
        Speed says nothing of safety, and
        [some of these ciphers are broken or experimental](algorithms.md).

        - Machine: %2$s.
        - Java: %3$s. Figures are from %4$s unless they name another.
        - Providers: %5$s.
        - Data: [CSV](%1$s/%6$s) and [JMH's JSON](%1$s/). [One command](benchmarking.md) repeats it all.
        """,
        FOLDER,
        Page.literal(archive.run().machine().toString()),
        archive.jdks().stream()
            .map(jdk -> Method.values(jdk.measurements(), Measurement::jdkVersion))
            .collect(joining(" and ")),
        main.jdk(),
        archive.run().providers().entrySet().stream()
            .map(provider -> Page.literal(provider.getKey() + " " + provider.getValue()))
            .collect(joining(", ")),
        Csv.FILE);
    Losses.write(page, archive.jdks());
    for (Experiment experiment : Experiment.values()) {
      if (archive.run().experiments().contains(experiment.toString())) {
        experiment.write(page, archive.jdks());
      }
    }
    Method.write(page, archive);
    return page;
  }
}
