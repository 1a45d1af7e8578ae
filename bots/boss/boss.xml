<?xml version="1.0" encoding="UTF-8"?>
<!-- A boss with five moods. boss.cpp is the same tree, and fights the same battle. -->
<root BTCPP_format="4" main_tree_to_execute="Boss">
  <BehaviorTree ID="Boss">
    <ReactiveSequence>
      <Sweep/>
      <ReactiveFallback name="mood">
        <ReactiveSequence name="flee">
          <EnergyBelow percent="10" margin="5"/>
          <SubTree ID="Shoot" power="0.5"/>
          <Flee/>
        </ReactiveSequence>
        <ReactiveSequence name="evade">
          <RecentlyHit turns="20" damage="10"/>
          <SubTree ID="Shoot" power="1"/>
          <Evade/>
        </ReactiveSequence>
        <ReactiveSequence name="berserk">
          <EnergyBelow percent="30" margin="10"/>
          <EnemySeen/>
          <SubTree ID="Shoot" power="3"/>
          <Ram/>
        </ReactiveSequence>
        <ReactiveSequence name="fight">
          <EnemySeen/>
          <WhileDoElse>
            <EnemyWithin distance="120" margin="80"/>
            <ReactiveSequence name="near">
              <SubTree ID="Shoot" power="3"/>
              <Ram/>
            </ReactiveSequence>
            <ReactiveSequence name="far">
              <SubTree ID="Shoot" power="2"/>
              <Orbit radius="{range}"/>
            </ReactiveSequence>
          </WhileDoElse>
        </ReactiveSequence>
        <Patrol name="patrol"/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>

  <!-- Shoots if there is anything to shoot at, and never fails its branch. -->
  <BehaviorTree ID="Shoot">
    <ForceSuccess>
      <Sequence>
        <EnemySeen/>
        <Aim method="circular"/>
        <Fire power="{power}"/>
      </Sequence>
    </ForceSuccess>
  </BehaviorTree>

  <TreeNodesModel>
    <SubTree ID="Boss">
      <input_port name="range" default="250"/>
    </SubTree>
    <SubTree ID="Shoot">
      <input_port name="power"/>
    </SubTree>
  </TreeNodesModel>
</root>
