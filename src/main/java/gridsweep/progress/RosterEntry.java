package gridsweep.progress;

import org.jspecify.annotations.Nullable;

/**
 * A student on the roster.
 *
 * @param code lets them join, once
 * @param player whom they have joined as, if they have
 */
public record RosterEntry(String id, String name, String code, @Nullable Player player) {}
