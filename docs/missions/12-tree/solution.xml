<!-- Mission 12: search, fight, and finish by ramming. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Phases">
    <ReactiveSequence>
      <Sweep/>
      <ReactiveFallback name="phase">
        <ReactiveSequence name="finish">
          <EnemySeen/>
          <ScriptCondition code="target.energy &lt; 30 &amp;&amp; tank.energy > target.energy + 20"/>
          <Ram/>
        </ReactiveSequence>
        <ReactiveSequence name="fight">
          <EnemySeen/>
          <Aim/>
          <Fire power="2"/>
          <Orbit radius="250"/>
        </ReactiveSequence>
        <Patrol name="search"/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>
