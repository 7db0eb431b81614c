package gridsweep.app.lab;

import gridsweep.app.Navigator;
import gridsweep.lab.Lab;

/**
 * What every stage of one lab screen shares. A stage changes the lab only through {@link
 * Navigator#execute}, so that a lesson can allow or refuse each command.
 */
public record Bench(Navigator navigator, Lab lab, Cursor cursor) {}
