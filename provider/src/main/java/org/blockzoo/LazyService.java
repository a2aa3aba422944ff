package org.blockzoo;

import java.security.NoSuchAlgorithmException;
import java.security.Provider;
import java.security.ProviderException;
import java.util.ArrayList;
import java.util.List;
import org.blockzoo.jca.ServiceEntry;
import org.blockzoo.service.Services;
import org.jspecify.annotations.Nullable;

/**
 * A service that is registered from {@link ServiceTable}, and wired on first use. Wiring them all
 * would cost every JVM a tenth of a second.
 */
final class LazyService extends Provider.Service {
  private final String group;
  private volatile ServiceEntry.@Nullable Factory factory;

  private LazyService(Provider owner, String group, List<String> words) {
    super(
        owner,
        words.get(0),
        words.get(1),
        LazyService.class.getName(),
        words.subList(2, words.size()),
        null);
    this.group = group;
  }

  /** Uses no lambda or stream, since a fresh JVM is slow to link the first. */
  static List<LazyService> all(Provider owner) {
    List<LazyService> services = new ArrayList<>();
    String group = "";
    for (String line : ServiceTable.LINES.split("\n", 0)) {
      if (line.charAt(0) == '#') {
        group = line.substring(2);
      } else {
        services.add(new LazyService(owner, group, List.of(line.split(" ", 0))));
      }
    }
    return services;
  }

  static List<ServiceEntry> entriesOf(String group) {
    return group.equals(KdfTreeSpi.NAME) ? List.of(KdfTreeSpi.service()) : Services.of(group);
  }

  @Override
  public Object newInstance(@Nullable Object constructorParameter) throws NoSuchAlgorithmException {
    ServiceEntry.Factory wired = factory;
    if (wired == null) {
      wired = wire();
      factory = wired;
    }
    return wired.create(getProvider());
  }

  private ServiceEntry.Factory wire() {
    for (ServiceEntry entry : entriesOf(group)) {
      if (entry.type().equals(getType()) && entry.name().equals(getAlgorithm())) {
        return entry.factory();
      }
    }
    throw new ProviderException("The table of services is out of date at " + getAlgorithm());
  }
}
