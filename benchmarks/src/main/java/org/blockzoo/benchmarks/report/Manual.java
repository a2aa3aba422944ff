package org.blockzoo.benchmarks.report;

import static org.blockzoo.benchmarks.workload.Implementation.BC;
import static org.blockzoo.benchmarks.workload.Implementation.VECTOR;
import static org.blockzoo.benchmarks.workload.Operation.CTR;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.blockzoo.benchmarks.results.Archive;
import org.blockzoo.benchmarks.results.Results;
import org.blockzoo.benchmarks.workload.Cell;

/** The tables outside the report that repeat its figures. Each stands between two marker lines. */
public final class Manual {
  private static final String START =
      "<!-- The benchmarks' command `manual` writes from here. -->\n";
  private static final String END = "<!-- It writes to here. -->";

  private final Path readme;
  private final Path docs;

  /** For the project whose top folder this is. */
  public Manual(Path root) {
    readme = root.resolve("README.md");
    docs = root.resolve("docs");
  }

  public void measureDiffusion(Consumer<String> progress) throws IOException {
    DiffusionSummary.measureInto(docs.resolve("diffusion"), progress);
  }

  /** The text that each page should have, given the saved results. */
  public Map<Path, String> pages() throws IOException {
    Archive archive = Archive.load(docs.resolve(Report.FOLDER));
    Path diffusion = docs.resolve("diffusion.md");
    Map<Path, String> pages = new LinkedHashMap<>();
    pages.put(readme, spliced(readme, headline(archive)));
    pages.put(diffusion, spliced(diffusion, diffusion(Report.mainJdk(archive))));
    return pages;
  }

  private static String headline(Archive archive) throws IOException {
    Results results = Report.mainJdk(archive);
    Page page = new Page();
    Warnings.about(archive).forEach(warning -> page.text("> **Warning.** %s", warning));
    Table table =
        new Table(
            List.of("Algorithm"),
            List.of(
                "MB/s with no JVM option",
                "Times Bouncy Castle " + archive.run().providers().get(BC.label()),
                "MB/s with the Vector API"));
    for (Cell job : BesideBouncyCastle.jobs()) {
      table.row(
          List.of(job.algorithm()),
          List.of(
              results.megabytesPerSecond(job).number(),
              BesideBouncyCastle.ratio(results, job),
              results.megabytesPerSecond(job.on(VECTOR)).number()));
    }
    page.table(table);
    page.text(
        "Measured on %s; %s.", results.jdk(), Page.literal(archive.run().machine().toString()));
    return page.markdown();
  }

  private String diffusion(Results results) throws IOException {
    Table table =
        new Table(
            List.of("Cipher"),
            List.of(
                "Key bits",
                "Rounds",
                "Full for the plaintext",
                "Full for the key",
                "Complete round keys",
                "MB/s"));
    for (DiffusionSummary row : DiffusionSummary.load(docs.resolve("diffusion"))) {
      table.row(
          List.of(row.cipher()),
          List.of(
              String.valueOf(Byte.SIZE * row.keyBytes()),
              String.valueOf(row.rounds()),
              roundText(row.plaintextRounds()),
              roundText(row.keyRounds()),
              row.completeRoundKeys() + " of " + row.roundKeys(),
              results
                  .megabytesPerSecond(Cell.bulk(row.cipher(), CTR).withKeyBytes(row.keyBytes()))
                  .number()));
    }
    return table.markdown();
  }

  private static String roundText(int round) {
    return round < 0 ? "not seen" : String.valueOf(round);
  }

  private static String spliced(Path page, String generated) throws IOException {
    String text = Files.readString(page).replace("\r\n", "\n");
    int start = text.indexOf(START);
    int end = text.indexOf(END, start);
    if (start < 0 || end < 0) {
      throw new IOException(page + " lacks the lines " + START.strip() + " and " + END);
    }
    return text.substring(0, start) + START + "\n" + generated + "\n" + text.substring(end);
  }
}
