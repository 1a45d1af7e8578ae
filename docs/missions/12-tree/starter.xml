<!-- Mission 12: search, fight, and finish by ramming. -->
<root BTCPP_format="4">
  <BehaviorTree ID="Phases">
    <ReactiveSequence>
      <Sweep/>
      <ReactiveFallback name="phase">
        <!-- TODO: add a phase that rams a weak enemy, and holds its fire. -->
        <ReactiveSequence name="fight">
          <EnemySeen/>
          <!-- TODO: this phase never fires. Why not? -->
          <Orbit radius="250"/>
          <Aim/>
          <Fire power="2"/>
        </ReactiveSequence>
        <Patrol name="search"/>
      </ReactiveFallback>
    </ReactiveSequence>
  </BehaviorTree>
</root>
