package org.blockzoo.cli.option;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An option that describes another program's data. One that a single container, notation or layout
 * takes stands in that one's file.
 *
 * @param label what the help calls its value; empty for a flag
 * @param words all the values that it takes, where they are few
 */
public record Option(Topic topic, String name, String label, String help, List<String> words) {
  /** The headings of the help, in their order. */
  public enum Topic {
    CLUE("What else you know"),
    CONTAINER("Another program's data, which has the suffix .enc"),
    TEXT("How its ciphertext is written"),
    LAYOUT("Where its values are, if there are many"),
    KEY("Its key and IV"),
    PASSWORD("How its password became a key"),
    ENDING("Its padding and other oddities");

    public final String heading;

    Topic(String heading) {
      this.heading = heading;
    }
  }

  public static final Option IV =
      of(
          Topic.KEY,
          "--iv",
          "IV",
          "The IV in hex, or behind text:, base64: or list:. Or where it is: prefix, suffix, key (the start"
              + " of the key), derived (after the key) or encrypted-zeros. With --jasypt: prefix if there"
              + " was an IV generator, or stored to insist that its IV was used.");
  public static final Option KEY_LENGTH =
      of(
          Topic.KEY,
          "--key-length",
          "N",
          "Fill the key with zeros or cut it to N bytes, or make N bytes of a password.");
  public static final Option ITERATIONS =
      of(Topic.PASSWORD, "--iter", "N", "Hash N times. With --openssl, this implies --pbkdf2.");
  public static final Option SALT =
      of(
          Topic.PASSWORD,
          "--salt",
          "SALT",
          "The salt in hex, or behind text:, base64: or list:. With --raw: prefix if it comes before the data.");
  public static final Option SALT_LENGTH =
      of(
          Topic.PASSWORD,
          "--salt-length",
          "N",
          "The salt in front has N bytes. Default: 8. With --openssl, --salt is filled with zeros or cut to N bytes.");
  public static final Option UNCUT_PASSWORD =
      flag(
          Topic.PASSWORD,
          "--uncut-password",
          "With --openssl: take the whole first line of --password-file byte for byte, as --exact-password did in Blockzoo 1.0.0.");
  public static final Option PADDING =
      of(
          Topic.ENDING,
          "--padding",
          "NAME",
          "Another padding than the format's own, such as McryptPadding or NoPadding.");
  public static final Option PAD_TO =
      of(
          Topic.ENDING,
          "--pad-to",
          "N",
          "The padding fills up to a multiple of N bytes, and not just the block.");
  public static final Option LENGTH =
      of(
          Topic.ENDING,
          "--length",
          "N",
          "The plaintext has N bytes, and the rest of its last block is padding.");
  public static final Option SHORT_COUNTER =
      flag(
          Topic.ENDING,
          "--short-counter",
          "CTR's counter has one byte, as in Bouncy Castle before 1.84.");

  public static Option flag(Topic topic, String name, String help) {
    return of(topic, name, "", help);
  }

  public static Option of(Topic topic, String name, String label, String help) {
    return new Option(topic, name, label, help, List.of());
  }

  public Option taking(Stream<?> values) {
    return new Option(topic, name, label, help, values.map(String::valueOf).toList());
  }

  /** By name, since a record's own comparison is slow to link in a fresh JVM. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Option option && name.equals(option.name);
  }

  @Override
  public int hashCode() {
    return name.hashCode();
  }

  public boolean isFlag() {
    return label.isEmpty();
  }

  @Override
  public String toString() {
    return name;
  }
}
