package org.blockzoo.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Input;
import org.blockzoo.cli.format.EncryptedFile;
import org.blockzoo.cli.format.Header;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "inspect",
    description = {
      "Show how each FILE was encrypted. Needs no secret.",
      "Only 'verify' can tell whether the file is genuine."
    },
    footer = "  blockzoo inspect notes.txt.bzoo")
final class InspectCommand extends Subcommand {
  @Parameters(paramLabel = "FILE", description = "The input. None, or -, is standard input.")
  List<String> files = List.of(FileNames.DASH);

  @Override
  void execute() {
    forEachFile(files, this::inspect);
  }

  private void inspect(Path name) throws IOException {
    try (Input input = Input.open(host(), name)) {
      EncryptedFile file = openEncrypted(input);
      Header header = file.header();
      print(FileNames.shown(name) + ":");
      print("  format:    Blockzoo " + Header.VERSION + (file.isArmored() ? ", armored" : ""));
      print("  cipher:    " + header.algorithm() + " (" + header.algorithm().status() + ")");
      print("  key size:  " + header.keyBytes() * Byte.SIZE + " bits");
      print("  secret:    " + header.keySource());
      print("  plaintext: " + file.plaintextBytes(input.size()) + " bytes");
    }
  }
}
