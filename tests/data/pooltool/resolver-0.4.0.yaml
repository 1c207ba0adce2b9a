ball_ball: frictionless_elastic
ball_ball_params: {}
ball_linear_cushion: unrealistic
ball_linear_cushion_params: {}
ball_circular_cushion: unrealistic
ball_circular_cushion_params:
  restitution: false
stick_ball: instantaneous_point
stick_ball_params:
  throttle_english: true
