<?xml version="1.0"?>
<!-- Heavy balls are lobbed into the heap, and bounce off it and the bridge, under a slow spiral. -->
<bulletml type="vertical">
  <action label="top">
    <repeat><times>999</times><action>
      <fire>
        <direction type="absolute">215 + $rand * 45</direction><speed>2.6 + $rand</speed>
        <bulletRef label="gold_ball"/>
      </fire>
      <wait>13</wait>
      <fire>
        <direction type="absolute">215 + $rand * 45</direction><speed>2.6 + $rand</speed>
        <bulletRef label="violet_ball"/>
      </fire>
      <wait>13</wait>
    </action></repeat>
  </action>

  <action label="top_spiral">
    <repeat><times>9999</times><action>
      <repeat><times>6</times><action>
        <fire>
          <direction type="sequence">60.9</direction><speed>1.3 + $rank * 0.6</speed>
          <bulletRef label="pink_petal"/>
        </fire>
      </action></repeat>
      <wait>7</wait>
    </action></repeat>
  </action>

  <bullet label="gold_ball"/>
  <bullet label="violet_ball"/>
  <bullet label="pink_petal"/>
</bulletml>
