package tankyard;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.Semaphore;
import net.sf.robocode.host.IHostedThread;
import net.sf.robocode.host.proxies.BasicRobotProxy;
import net.sf.robocode.host.proxies.IHostingRobotProxy;
import net.sf.robocode.peer.BadBehavior;
import net.sf.robocode.peer.ExecCommands;
import net.sf.robocode.peer.ExecResults;
import net.sf.robocode.peer.IRobotPeer;
import net.sf.robocode.peer.TeamMessage;
import robocode.Event;
import robocode.exception.DeathException;
import robocode.exception.WinException;

/**
 * Stands where Robocode's engine would, for one robot in one battle. Robocode's own proxy runs the robot on a
 * new thread in each round, and calls executeImpl() to end each turn.
 *
 * <p>That thread talks to the arena itself, which saves two thread switches a turn. The main thread sleeps
 * meanwhile. Whenever one hands over to the other, the latest request is still unanswered.
 */
final class Peer implements IRobotPeer, Thread.UncaughtExceptionHandler {
    /** Robocode lets a winner run this many turns more. */
    private static final int VICTORY_TURNS = 121;
    /** A robot that catches this many of the errors that end its round will never stop. */
    private static final int MAX_UNWINDINGS = 100;

    private final Request request;
    private final Reply reply;
    private final Setup setup;
    private final RobotJar jar;
    private final Observation seen = new Observation();
    private final Events events;
    private final Display display;
    private final Semaphore threadDone = new Semaphore(0);
    private IHostingRobotProxy proxy;
    private RobotJar.Loader loader;
    private ExecCommands lastCommands = new ExecCommands();

    // For one round.
    private Bullets bullets;
    private Messages messages;
    private Thread thread;
    private int victoryTurns, unwindings;
    private boolean disabled;

    Peer(Request request, Reply reply, Setup setup, RobotJar jar) {
        this.request = request;
        this.reply = reply;
        this.setup = setup;
        this.jar = jar;
        events = new Events(setup);
        display = new Display(setup, reply);
    }

    void attach(IHostingRobotProxy robotProxy, RobotJar.Loader robotLoader) {
        proxy = robotProxy;
        loader = robotLoader;
    }

    boolean isInRound() {
        return bullets != null && !seen.roundOver;
    }

    /** On the main thread. At a round's start it returns only when the robot's thread has ended. */
    void answer() throws InterruptedException {
        seen.read(request);
        if (seen.turn > 0) {
            // The thread has ended, but the battle's totals go on.
            events.read(request, seen, bullets);
            return;
        }
        bullets = new Bullets(setup);
        messages = new Messages(setup, jar.className);
        victoryTurns = unwindings = 0;
        disabled = false;
        ExecCommands commands = new ExecCommands();
        commands.copyColors(lastCommands);
        proxy.startRound(commands, seen.status(setup.rules.getNumRounds()));
        threadDone.acquire();
        if (unwindings <= MAX_UNWINDINGS) thread.join();
        display.print(takePrinted());
        display.flush();
    }

    @Override public ExecResults executeImpl(ExecCommands commands) {
        lastCommands = commands;
        display.show(commands);
        if (!seen.alive || victoryTurns == VICTORY_TURNS) {
            if (++unwindings > MAX_UNWINDINGS) abandonThread();
            throw seen.alive ? new WinException() : new DeathException();
        }
        if (!seen.roundOver) return playTurn(commands, setup.wants(Abi.WANTS_DRAWINGS));
        victoryTurns++;
        Clocks.passTurn();
        seen.passIdleTurn(commands.getDistanceRemaining(), commands.getBodyTurnRemaining(),
                commands.getGunTurnRemaining(), commands.getRadarTurnRemaining());
        return results(commands, null, null, false);
    }

    /** Called once the robot has died, won or thrown, for as long as it may yet be told of the battle's end. */
    @Override public ExecResults waitForBattleEndImpl(ExecCommands commands) {
        display.show(commands);
        return seen.roundOver ? results(commands, null, null, true) : playTurn(commands, false);
    }

    private ExecResults playTurn(ExecCommands commands, boolean paints) {
        Orders.write(commands, seen, reply);
        if (!commands.getBullets().isEmpty()) bullets.order(commands.getBullets().get(0), seen, request, reply);
        for (TeamMessage message : commands.getTeamMessages()) messages.send(message, reply);
        // A copy, so that orders given in onPaint are dropped.
        ExecCommands given = paints ? new ExecCommands(commands, false) : commands;
        if (paints && seen.turn > 0) display.paint(loader.robot, (BasicRobotProxy) proxy, commands);
        reply.send(Reply.Stage.IN_ROUND);

        request.read();
        seen.read(request);
        Clocks.passTurn();
        return results(given, events.read(request, seen, bullets), messages.receive(request), false);
    }

    private ExecResults results(ExecCommands commands, List<Event> news, List<TeamMessage> mail, boolean halt) {
        int rounds = setup.rules.getNumRounds();
        return new ExecResults(Orders.remaining(commands, seen), seen.status(rounds), news, mail,
                news == null ? null : bullets.takeStatuses(), halt, seen.round == rounds - 1,
                setup.wants(Abi.WANTS_DRAWINGS) && victoryTurns == 0);
    }

    private void abandonThread() {
        threadDone.release();
        new Semaphore(0).acquireUninterruptibly();
    }

    @Override public void drainEnergy() {
        if (!disabled) reply.order(Abi.ORDER_DISABLE);
        disabled = true;
    }

    /** With Robocode's own limits off, this means that the robot's constructor failed. */
    @Override public void punishBadBehavior(BadBehavior behaviour) {
        reply.addText(Abi.OUTPUT_ERROR, Main.summary(takePrinted()));
    }

    @Override public void setRunning(boolean running) {
        thread = Thread.currentThread();
        if (!running) threadDone.release();
        if (running && jar.revision >= 2) thread.setUncaughtExceptionHandler(this);
    }

    /**
     * Robocode's proxy goes on testing conditions and calling handlers after run() has ended, and lets what they
     * throw end the thread. Its engine then leaves the tank where it is, with its score.
     */
    @Override public void uncaughtException(Thread ended, Throwable error) {
        try {
            // Otherwise it has just been printed, as it left run().
            if (!disabled) error.printStackTrace(((IHostedThread) proxy).getOut());
        } finally {
            threadDone.release();
        }
    }

    @Override public boolean isRunning() {
        return true;
    }

    private String takePrinted() {
        return ((IHostedThread) proxy).getOut().readAndReset();
    }

    // For the .NET plug-in of Robocode 1.9.3, and gone from later versions of the interface.

    public void setupBuffer(ByteBuffer buffer) {}

    public void executeImplSerial() {}

    public void waitForBattleEndImplSerial() {}

    public void setupThread() {}
}
