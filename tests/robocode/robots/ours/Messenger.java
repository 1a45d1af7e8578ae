package ours;

import java.io.IOException;
import robocode.MessageEvent;
import robocode.TeamRobot;

/** The leader sends one message to all, and a long one to its last teammate. */
public class Messenger extends TeamRobot {
    @Override public void run() {
        try {
            if (getEnergy() < 200) return;
            broadcastMessage(new Note("all"));
            sendMessage(getTeammates()[1], new Note("x".repeat(30_000)));
        } catch (IOException e) {
            throw new IllegalStateException(e);
        }
    }

    @Override public void onMessageReceived(MessageEvent event) {
        out.println(getName() + " got " + ((Note) event.getMessage()).text().length() + " from " + event.getSender()
                + " on turn " + getTime() + ", a teammate: " + isTeammate(event.getSender()));
    }
}
