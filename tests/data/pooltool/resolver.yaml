ball_ball: {model: frictional_mathavan, num_iterations: 1000, friction: {model: average}}
ball_linear_cushion:
  model: unrealistic
  restitution: true
stick_ball:
  model: instantaneous_point_3d
  dim: three
ball_table:
  model: frictional_inelastic
  min_bounce_height: 0.002
