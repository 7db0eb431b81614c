package gridsweep.lesson.lure;

/**
 * An optimal agent, and what is wanted of it. Places are given by their characters on the map.
 *
 * @param via it must pass each of these
 * @param avoid it must pass none of these
 * @param exit it must end on one of these
 */
public record LureAgent(String name, double gamma, String via, String avoid, String exit) {}
