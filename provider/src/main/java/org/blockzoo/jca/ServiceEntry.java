package org.blockzoo.jca;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import javax.crypto.SecretKeyFactorySpi;
import org.blockzoo.core.KeyRules;
import org.blockzoo.core.Lengths;
import org.blockzoo.hash.Digest;
import org.blockzoo.hash.Streebog;
import org.blockzoo.jca.params.ParameterFormat;
import org.jspecify.annotations.Nullable;

/** One service to register. The factory replaces the JCA's reflection, which native images lack. */
public record ServiceEntry(String type, String name, List<String> aliases, Factory factory) {

  /** Makes an SPI. One that builds on a service of the JDK fails if that is missing. */
  public interface Factory {
    Object create(Provider owner) throws NoSuchAlgorithmException;
  }

  /** As {@link Factory}, for a key factory. */
  public interface KeyFactoryMaker {
    SecretKeyFactorySpi get() throws NoSuchAlgorithmException;
  }

  /** The scheme is made on first use, and then shared by every thread. */
  public static ServiceEntry cipher(String name, Supplier<Scheme> scheme) {
    return of("Cipher", name, new CipherFactory(scheme));
  }

  private static final class CipherFactory implements Factory {
    private final Supplier<Scheme> scheme;
    private volatile @Nullable KnownScheme known;

    CipherFactory(Supplier<Scheme> scheme) {
      this.scheme = scheme;
    }

    @Override
    public Object create(Provider owner) {
      KnownScheme bare = known;
      if (bare == null) {
        bare = new KnownScheme(scheme.get());
        known = bare;
      }
      return new BlockCipherSpi(bare, owner);
    }
  }

  public static ServiceEntry mac(String name, int macBytes, MacScheme scheme) {
    return of("Mac", name, p -> new MacFunctionSpi(macBytes, scheme));
  }

  public static ServiceEntry streebog(Digest digest) {
    return of(
        "MessageDigest",
        digest.toString(),
        p -> new StreebogSpi(new Streebog(digest.digestBytes())));
  }

  public static ServiceEntry parameters(String name, Supplier<ParameterFormat> format) {
    return of("AlgorithmParameters", name, p -> new ParametersSpi(format.get()));
  }

  public static ServiceEntry keyGenerator(String name, Lengths sizes, KeyRules rules) {
    return of("KeyGenerator", name, p -> new RandomKeySpi(name, sizes, rules));
  }

  public static ServiceEntry keyFactory(String name, KeyFactoryMaker spi) {
    return of("SecretKeyFactory", name, p -> spi.get());
  }

  /** Hands out SunJCE's own key factory, so that its keys are the same under either provider. */
  public static ServiceEntry jdkKeyFactory(String name) {
    return keyFactory(name, () -> SunJce.keyFactorySpi(name));
  }

  public static ServiceEntry parameterGenerator(String name, Supplier<Scheme> scheme) {
    return of("AlgorithmParameterGenerator", name, p -> new RandomParametersSpi(scheme.get(), p));
  }

  private static ServiceEntry of(String type, String name, Factory factory) {
    return new ServiceEntry(type, name, List.of(), factory);
  }

  /** The same service once more, under another name and without its aliases. */
  public ServiceEntry named(String otherName) {
    return new ServiceEntry(type, otherName, List.of(), factory);
  }

  public ServiceEntry aliases(String... names) {
    return aliases(List.of(names));
  }

  public ServiceEntry aliases(List<String> names) {
    List<String> all = new ArrayList<>(aliases);
    all.addAll(names);
    return new ServiceEntry(type, name, List.copyOf(all), factory);
  }

  /**
   * Adds an object identifier as an alias. By the prefix "OID." the JDK learns that it stands for
   * this service's name, as its PKCS12 key store must to write a key and to read it back.
   */
  public ServiceEntry oid(String oid) {
    return aliases(oid, "OID." + oid);
  }

  /**
   * Tells the JDK which identifier to write for this name, though another service answers to it.
   * The JDK looks for an alias that ends in "OID." and the number; the name in front keeps these
   * aliases apart.
   */
  public ServiceEntry writtenAs(String oid) {
    return aliases(name + ".OID." + oid);
  }

  /**
   * For a service whose name is an object identifier: it, and a twin with the prefix "OID.". As an
   * alias, the twin would teach the JDK to call keys by the identifier instead of their cipher.
   */
  public List<ServiceEntry> withPrefixedTwin() {
    return List.of(this, named("OID." + name));
  }
}
