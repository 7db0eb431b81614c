package gridsweep.app.lab;

import gridsweep.app.Navigator;
import gridsweep.lab.Lab;

/**
 * What every page of one lab screen shares. A page changes the lab only through {@link
 * Navigator#execute}, so that a lesson can allow or refuse each command.
 */
public record PageContext(Navigator navigator, Lab lab, Cursor cursor) {}
