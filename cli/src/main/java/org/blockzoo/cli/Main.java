package org.blockzoo.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.blockzoo.cli.error.ExitCode;
import org.blockzoo.cli.error.Failure;
import org.blockzoo.cli.error.Messages;
import org.blockzoo.cli.error.Shutdown;
import org.blockzoo.cli.file.FileNames;
import org.blockzoo.cli.file.Host;
import org.blockzoo.cli.file.Output;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.TypeConversionException;
import picocli.CommandLine.UnmatchedArgumentException;

/** The {@code blockzoo} command. It parses the arguments and turns every error into one line. */
@Command(
    name = "blockzoo",
    description = "Encrypts, decrypts and hashes files with the ciphers of the Blockzoo provider.",
    versionProvider = Main.Version.class,
    synopsisSubcommandLabel = "COMMAND",
    exitCodeListHeading = "%nExit codes:%n",
    footerHeading = Subcommand.EXAMPLES,
    footer = {
      "  blockzoo encrypt notes.txt",
      "  blockzoo decrypt notes.txt.bzoo",
      "  blockzoo recover --password-file password.txt old.enc",
      "  blockzoo help encrypt"
    })
public final class Main {
  private static final List<Class<?>> COMMANDS =
      List.of(
          EncryptCommand.class,
          DecryptCommand.class,
          RecoverCommand.class,
          MigrateCommand.class,
          VerifyCommand.class,
          InspectCommand.class,
          KeygenCommand.class,
          HashCommand.class,
          ListCommand.class,
          SpeedCommand.class,
          CompletionCommand.class,
          CommandLine.HelpCommand.class);

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  boolean help;

  @Option(
      names = {"-V", "--version"},
      versionHelp = true,
      description = "Show the version.")
  boolean version;

  final Host host;
  final Messages messages;

  Main(Host host) {
    this.host = host;
    this.messages = new Messages(host.stderr());
  }

  public static void main(String[] args) {
    VectorModule.loadWhenWanted();
    ExitCode exitCode = new Main(Host.ofThisProcess()).run(args);
    Shutdown.haltIfBegun();
    System.exit(exitCode.number());
  }

  ExitCode run(String... args) {
    Failure failure;
    try {
      return execute(args);
    } catch (ParameterException e) {
      failure = Failure.usage(explain(e));
    } catch (IOException | RuntimeException | OutOfMemoryError e) {
      failure = Failure.explaining(e);
    }
    messages.say(failure.getMessage());
    return failure.exitCode();
  }

  CommandLine newParser() {
    return newParser(COMMANDS);
  }

  private CommandLine newParser(List<Class<?>> commands) {
    CommandLine parser = new CommandLine(this);
    for (Class<?> type : commands) {
      CommandLine command = new CommandLine(type);
      if (command.getCommand() instanceof Subcommand ours) {
        ours.addOptions(command.getCommandSpec());
      }
      parser.addSubcommand(command);
    }
    parser
        .setExpandAtFiles(false) // A file may be called @name.
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setUsageHelpLongOptionsMaxWidth(24)
        .registerConverter(Path.class, Main::toPath);
    Map<String, String> exitCodes = new LinkedHashMap<>();
    for (ExitCode code : ExitCode.values()) {
      exitCodes.put(String.valueOf(code.number()), code.meaning());
    }
    parser.getCommandSpec().usageMessage().exitCodeList(exitCodes);
    return parser;
  }

  private ExitCode execute(String... args) throws IOException {
    StringWriter helpText = new StringWriter();
    CommandLine parser = newParser(commandsNeededFor(args)).setOut(new PrintWriter(helpText));
    CommandLine.ParseResult parsed = parser.parseArgs(args);
    if (CommandLine.printHelpIfRequested(parsed)) {
      Output.stdout(host).write(helpText.toString().getBytes(UTF_8));
      return ExitCode.SUCCESS;
    }
    if (!parsed.hasSubcommand()) {
      host.stderr().write(parser.getUsageMessage().getBytes(UTF_8));
      return ExitCode.USAGE;
    }
    return ((Subcommand) parsed.subcommand().commandSpec().userObject()).run();
  }

  /** Reading the annotations of every command would delay each run noticeably. */
  private static List<Class<?>> commandsNeededFor(String... args) {
    for (Class<?> command : COMMANDS) {
      boolean named =
          args.length > 0 && command.getAnnotation(Command.class).name().equals(args[0]);
      if (named && Subcommand.class.isAssignableFrom(command)) {
        return List.of(command);
      }
    }
    return COMMANDS;
  }

  private static String explain(ParameterException e) {
    String help = "see '" + e.getCommandLine().getCommandSpec().qualifiedName() + " --help'";
    if (e instanceof UnmatchedArgumentException unknown && !unknown.getUnmatched().isEmpty()) {
      // A stray word, or the value of an option such as --pass, may be a secret.
      if (!unknown.isUnknownOption() && e.getCommandLine().getParent() != null) {
        return "there is a word too many; a key or password is never given as an argument; " + help;
      }
      String name = unknown.getUnmatched().get(0).replaceFirst("(?s)(^-\\w|=).*", "$1");
      return "unknown %s '%s'; %s"
          .formatted(unknown.isUnknownOption() ? "option" : "word", name, help);
    }
    return e.getMessage() + "; " + help;
  }

  private static Path toPath(String name) {
    try {
      return FileNames.toPath(name);
    } catch (Failure e) {
      throw new TypeConversionException(e.getMessage());
    }
  }

  /** Reads the version from the jar's manifest. */
  static final class Version implements IVersionProvider {
    @Override
    public String[] getVersion() {
      String version = Main.class.getPackage().getImplementationVersion();
      return new String[] {"blockzoo " + Objects.requireNonNullElse(version, "(not packaged)")};
    }
  }
}
