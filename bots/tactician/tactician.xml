<?xml version="1.0" encoding="UTF-8"?>
<!-- Chooses its power, range and direction by script, and aims with the learning gun. It needs no compiler. -->
<root BTCPP_format="4" main_tree_to_execute="Tactician">
  <BehaviorTree ID="Tactician">
    <ReactiveSequence>
      <Sweep/>
      <WhileDoElse>
        <EnemySeen/>
        <ReactiveSequence name="fight">
          <SubTree ID="Shoot" _autoremap="true"/>
          <SubTree ID="Move" _autoremap="true"/>
        </ReactiveSequence>
        <Patrol/>
      </WhileDoElse>
    </ReactiveSequence>
  </BehaviorTree>

  <BehaviorTree ID="Shoot">
    <Sequence>
      <LearningAim hit_rate="{hit_rate}"/>
      <!-- Hit hard when a hit is likely. Never spend more than a kill needs, or than the tank can spare. -->
      <Script name="choose the power"
              code="power := target.distance &lt; point_blank || hit_rate > 0.5 ? 3 : usual_power;
                    power = min(power, power_to_kill(target.energy), tank.energy / thrift)"/>
      <Fire power="{power}"/>
    </Sequence>
  </BehaviorTree>

  <BehaviorTree ID="Move">
    <ReactiveSequence>
      <RunOnce>
        <Script name="pick a side" code="direction := chance(0.5) ? 1 : -1"/>
      </RunOnce>
      <!-- A shot is aimed at where the tank is heading, so that is the moment to turn back. -->
      <Script name="turn back" code="direction = -direction"
              _skipIf="!(enemy_fired.now &amp;&amp; chance(reversal) || hit_tank.now)"/>
      <!-- Press an enemy that is weaker, and give a stronger one room. -->
      <Script name="choose the range"
              code="lead := tank.energy - target.energy;
                    range := clamp(usual_range - boldness * lead, 150, 700)"/>
      <Orbit radius="{range}" direction="{direction}"/>
    </ReactiveSequence>
  </BehaviorTree>

  <!-- Set them as in tactician:usual_range=300, or let `tankyard tune` choose. -->
  <TreeNodesModel>
    <SubTree ID="Tactician">
      <input_port name="usual_power" default="1.9" min="0.5" max="3">The power at a distance</input_port>
      <input_port name="point_blank" default="150" min="0" max="400">Within this, it fires at full power</input_port>
      <input_port name="thrift" default="8" min="1" max="30">A shot takes at most this fraction of its energy</input_port>
      <input_port name="usual_range" default="500" min="150" max="700">The range when energies are level</input_port>
      <input_port name="boldness" default="2" min="0" max="10">How much nearer for each point of its lead</input_port>
      <input_port name="reversal" default="0.6" min="0" max="1">The chance of turning back on a shot</input_port>
    </SubTree>
  </TreeNodesModel>
</root>
