"""The size and speeds of a base or an arm: the `base` and `arm` sections of a profile."""

from pydantic import Field

from edgevox_ros.schema import Schema


class BaseLimits(Schema):
    radius_m: float = Field(gt=0)  # of a circle round the whole robot
    clearance_m: float = Field(0.1, gt=0)  # kept between that circle and everything else
    speed_m_s: float = Field(0.3, gt=0)
    turn_rad_s: float = Field(0.8, gt=0)
    acceleration_m_s2: float = Field(0.8, gt=0)
    turn_acceleration_rad_s2: float = Field(3.0, gt=0)
    tolerance_m: float = Field(0.003, gt=0)  # a move ends this near its goal
    tolerance_rad: float = Field(0.003, gt=0)
    least_speed_m_s: float = Field(0.03, gt=0)  # any slower, and the robot would not move
    least_turn_rad_s: float = Field(0.05, gt=0)
    sensor_timeout_s: float = Field(0.5, gt=0)
    lidar_x_m: float = 0.0  # how far the lidar sits ahead of the centre
    lidar_yaw_rad: float = 0.0


class ArmLimits(Schema):
    """The defaults are a Panda's."""

    model: str = "franka_emika_panda/panda.xml"  # an MJCF file, or that model of MuJoCo Menagerie
    hand: str = "hand"  # the body whose z points from the wrist to the fingertips
    fingertips_m: float = 0.103  # along that z
    finger_joint: str = "finger_joint1"  # it slides by half the opening
    open_m: float = Field(0.08, gt=0)
    palm_m: tuple[float, float, float] = (0.035, 0.105, 0.035)  # half its x and y, and its height over the fingertips
    home_rad: list[float] = Field([0, -0.4, 0, -2.2, 0, 1.8, 0.785], min_length=1)  # for the model's first joints
    table_z_m: float = 0.0
    nearest_m: float = Field(0.25, ge=0)  # the hand keeps this far from the base's axis
    containers: list[str] = Field(default_factory=list)  # places that a thing is in, and not on
    speed_m_s: float = Field(0.35, gt=0)
    turn_rad_s: float = Field(1.5, gt=0)
    sensor_timeout_s: float = Field(0.5, gt=0)
