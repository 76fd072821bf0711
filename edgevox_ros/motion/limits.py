"""The size and speeds of a base: the `base` section of a profile."""

from pydantic import Field

from edgevox_ros.schema import Schema


class BaseLimits(Schema):
    radius_m: float = Field(gt=0)  # of a circle round the whole robot
    clearance_m: float = Field(0.1, gt=0)  # kept between that circle and everything else
    speed_m_s: float = Field(0.3, gt=0)
    turn_rad_s: float = Field(0.8, gt=0)
    acceleration_m_s2: float = Field(0.8, gt=0)
    turn_acceleration_rad_s2: float = Field(3.0, gt=0)
    sensor_timeout_s: float = Field(0.5, gt=0)
    lidar_x_m: float = 0.0  # how far the lidar sits ahead of the centre
    lidar_yaw_rad: float = 0.0
