local function box(x, y)
  return hz.body { shape = hz.box(20, 20), mass = 2, position = { x, y } }
end

test("a hinge bears its body's weight, and lists itself", function()
  hz.world.gravity = { 0, 0.25 }
  local body = box(0, 50)
  local hinge = hz.joint { type = "hinge", body = body, anchor = { 0, 0 }, user_data = "nail" }
  step(10)
  near(body.position, { 0, 50 }, 0.01)
  near(hinge.force, { 0, -0.5 })
  near(hinge.torque, 0)
  same(hinge.type, "hinge")
  same(hinge.body, body)
  same(hinge.other_body, nil)
  same(body.joints[1].user_data, "nail")
  same(hz.world:joints()[1], hinge)
  same(hz.world.joint_count, 1)
end)

test("a motor runs to the limit, and both can change", function()
  local hinge = hz.joint {
    type = "hinge", body = box(50, 50), limit = { -1, 0.5 },
    motor_speed = 0.1, motor_max_force = 1e4,
  }
  step(3)
  near(hinge.angle, 0.3, 1e-3)
  near(hinge.angular_velocity, 0.1)
  step(10)
  near(hinge.angle, 0.5, 1e-3)
  hinge.limit = { 0, 0 }
  step(20)
  near(hinge.angle, 0, 1e-3)
  same(hinge.limit[2], 0)
  hinge.limit = nil
  step(100)
  near(hinge.angle, 10, 0.01)
  same(hinge.limit, nil)
end)

test("a distance joint runs between positions, and swings by its frequency", function()
  local a, b = box(0, 0), box(100, 0)
  local joint = hz.joint { type = "distance", body = b, other_body = a, frequency = 1 / 40 }
  same(joint.rest, 100)
  joint.rest = 80
  step(20)
  near(joint.translation, 60, 0.1)
  near(a.position + b.position, { 100, 0 }, 0.01)
end)

test("an anchor at the origin is the origin", function()
  near(hz.joint { type = "weld", body = box(30, 40), anchor = { 0, 0 } }.anchor, { 0, 0 })
  near(hz.joint { type = "weld", body = box(90, 40) }.anchor, { 90, 40 })
end)

test("local anchors and axes read back in the world", function()
  local rail = hz.body { type = "static", position = { 100, 0 }, angle = math.pi / 2 }
  local slider = hz.joint {
    type = "slider", body = box(0, 0), other_body = rail, space = "local",
    anchor = { 5, 0 }, other_anchor = { 0, 10 }, axis = { 1, 0 },
  }
  near(slider.anchor, { 5, 0 })
  near(slider.other_anchor, { 90, 0 })
  near(slider.axis, { 0, 1 })
  slider.anchor, slider.axis = { 0, 0 }, { 1, 0 }
  step(20)
  near(slider.translation, -90, 0.01)
  near(slider.body.angle, math.pi / 2, 1e-3)
end)

test("a drag brings its body to the target", function()
  local body = box(0, 0)
  local drag = hz.joint { type = "drag", body = body }
  drag.target = { 200, -100 }
  step(60)
  near(body.position, { 200, -100 }, 0.5)
  near(drag.frequency, 1 / 12)
end)

test("on_break hears once, and may destroy the body", function()
  local body, heard = box(10, 20), {}
  local weld = hz.joint {
    type = "weld", body = body, break_force = 5, user_data = 3,
    on_break = function(self, position)
      heard[#heard + 1] = self.user_data
      near(position, { 10, 20 }, 0.01)
      self.body:destroy()
    end,
  }
  body:apply_force { 4, 0 }
  step()
  same(weld.exists, true)
  body:apply_force { 0, 6 }
  step(3)
  same(heard, "3")
  same(weld.exists, false)
  same(body.exists, false)
end)

test("a joint that went with its body is let go", function()
  local body, watched = box(0, 0), setmetatable({}, { __mode = "v" })
  watched[1] = hz.joint { type = "hinge", body = body }
  body:destroy()
  same(watched[1].exists, false)
  fails("joint", function() return watched[1].angle end)
  step(3)
  for _ = 1, 1e6 do
    if not watched[1] then break end
    watched[2] = {}
  end
  same(watched[1], nil)
end)

test("mistakes are named, and change nothing", function()
  local body = box(0, 0)
  local function making(def)
    return function() hz.joint(def) end
  end
  fails('"hinge"', making { type = "pin", body = body })
  fails("body", making { type = "hinge" })
  fails("did you mean 'limit'", making { type = "hinge", body = body, limits = { 0, 1 } })
  fails("{lower, upper}", making { type = "hinge", body = body, limit = 1 })
  fails("a hinge joint has no axis", making { type = "hinge", body = body, axis = { 1, 0 } })
  fails("far end", making { type = "distance", body = body })
  same(hz.world.joint_count, 0)
  local hinge = hz.joint { type = "hinge", body = body, limit = { -1, 1 } }
  fails("is above", function() hinge.limit = { 2, 1 } end)
  fails("not changed", function() hinge.angle = 1 end)
  same(hinge.limit[1], -1)
  hinge:destroy()
  same(#body.joints, 0)
end)
