package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import javax.imageio.ImageIO;

/** Seeded plaintexts of the kinds that people encrypt. */
enum Plaintexts {
  PROSE,
  DIGITS,
  DATE,
  JSON,
  GZIP,
  ZIP,
  JPEG;

  private static final List<String> WORDS =
      List.of(
          ("the a of and to in for with on at order crate harbour lantern paid left north workshop hinge brass"
                  + " Tuesday invoice was will arrive before noon twelve 41 2014 Ada Grace caf\u00e9 M\u00fcller")
              .split(" "));

  boolean isText() {
    return this != GZIP && this != ZIP && this != JPEG;
  }

  byte[] make(Random random) throws IOException {
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    switch (this) {
      case PROSE ->
          file.writeBytes(
              (words(random, 3 + random.nextInt(20))
                      + List.of(".", "", " ", ".\n", "   ").get(random.nextInt(5)))
                  .getBytes(UTF_8));
      case DIGITS ->
          random
              .ints(List.of(4, 7, 8, 9, 15, 16, 16, 19).get(random.nextInt(8)), '0', '9' + 1)
              .forEach(file::write);
      case DATE ->
          file.writeBytes(LocalDate.ofEpochDay(random.nextInt(20_000)).toString().getBytes(UTF_8));
      case JSON ->
          file.writeBytes(
              "{\"id\":%d,\"note\":\"%s\",\"next\":{\"id\":%d}}"
                  .formatted(random.nextInt(999), words(random, 2), random.nextInt(99))
                  .getBytes(UTF_8));
      case GZIP -> {
        try (OutputStream gzip = new GZIPOutputStream(file)) {
          gzip.write(words(random, 5 + random.nextInt(400)).getBytes(UTF_8));
        }
      }
      case ZIP -> {
        try (ZipOutputStream zip = new ZipOutputStream(file)) {
          ZipEntry entry = new ZipEntry("notes.txt");
          entry.setTimeLocal(LocalDateTime.of(2001, 2, 3, 4, random.nextInt(60)));
          zip.putNextEntry(entry);
          zip.write(words(random, 5 + random.nextInt(400)).getBytes(UTF_8));
        }
      }
      case JPEG -> {
        BufferedImage image =
            new BufferedImage(8 + random.nextInt(40), 16, BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, image.getWidth())
            .forEach(x -> image.setRGB(x, random.nextInt(16), random.nextInt()));
        ImageIO.write(image, "jpeg", file);
      }
    }
    return file.toByteArray();
  }

  private static String words(Random random, int count) {
    return random.ints(count, 0, WORDS.size()).mapToObj(WORDS::get).collect(joining(" "));
  }
}
