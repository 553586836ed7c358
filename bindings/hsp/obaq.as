; OBAQ's commands, on the Hazumi engine. docs/hsp.md is the manual. MIT licence.
;
; Put this file beside a script, or in the place of common/obaq.as, and include it.

#ifndef __hazumi_obaq__
#define global __hazumi_obaq__

#ifdef __obaq__

; hsp3dish.as has come first, and has defined the constants and the built-in commands.
#undef qaddmodel
#undef qaddpoly
#undef qblast
#undef qborder
#undef qcnvaxis
#undef qcollision
#undef qdamper
#undef qdel
#undef qdraw
#undef qexec
#undef qfind
#undef qgetaxis
#undef qgetcol
#undef qgetcol2
#undef qgetcol3
#undef qgetdamper
#undef qgetgroup
#undef qgetinertia
#undef qgetmat
#undef qgetmat2
#undef qgetmat3
#undef qgetpos
#undef qgetreq
#undef qgetspeed
#undef qgetstat
#undef qgettype
#undef qgetuser
#undef qgetuser2
#undef qgetversion
#undef qgetweight
#undef qgravity
#undef qgroup
#undef qinertia
#undef qinner
#undef qmat
#undef qmat2
#undef qmat3
#undef qnext
#undef qpos
#undef qpush
#undef qreset
#undef qsetreq
#undef qspeed
#undef qstat
#undef qterm
#undef qtype
#undef quser
#undef quser2
#undef qview
#undef qweight

#else

; This keeps hsp3dish.as from defining them later.
#define global __obaq__

#const global type_normal 0
#const global type_inner 1
#const global type_bindX 0x40
#const global type_bindY 0x80
#const global type_bindR 0x100
#const global type_bind 0x1c0
#const global type_nest 0x20000
#const global type_autowipe 0x100000

#enum global stat_reserve = 0
#enum global stat_sleep
#enum global stat_active

#enum global colsw_none = 0
#enum global colsw_active
#enum global colsw_all
#enum global colsw_nest

#enum global mat_none = 0
#enum global mat_spr
#enum global mat_spr2
#enum global mat_wire
#enum global mat_wire2
#const global mat_delay 0x1000

#enum global REQ_NONE = 0
#enum global REQ_PHYSICS_RATE
#enum global REQ_MAXOBJ
#enum global REQ_MAXLOG
#enum global REQ_DEFAULT_WEIGHT
#enum global REQ_DEFAULT_MOMENT
#enum global REQ_DEFAULT_DAMPER
#enum global REQ_DEFAULT_FRICTION

#endif

; The constants of the new commands.
#const global mat_fill 5

#enum global qanim_loop = 0
#enum global qanim_once
#enum global qanim_bounce

#enum global qaxis_world = 0
#enum global qaxis_local
#enum global qaxis_screen

#enum global qjoint_distance = 1
#enum global qjoint_hinge
#enum global qjoint_slider
#enum global qjoint_weld
#enum global qjoint_wheel
#const global qjoint_drag 7

#enum global qhit_vanish = 0
#enum global qhit_pierce
#enum global qhit_ricochet
#enum global qhit_overlap

#enum global qedge_vanish = 0
#enum global qedge_wrap
#enum global qedge_bounce

#enum global qdrive_position = 1
#enum global qdrive_speed
#enum global qdrive_acceleration

#enum global qend_stop = 0
#enum global qend_hold
#enum global qend_loop
#enum global qend_reverse

#ifdef __hsp64__
#define global __hazumi_obaq_64__
#else
#ifdef __hsp3cl_64__
#define global __hazumi_obaq_64__
#else
#ifdef _HSP64
#define global __hazumi_obaq_64__
#endif
#endif
#endif

#module hazumi_obaq

#ifdef _hsplinux
#uselib "libhazumi_obaq.so"
#else
#ifdef __hazumi_obaq_64__
#uselib "hazumi_obaq64.dll"
#else
#uselib "hazumi_obaq.dll"
#endif
#endif

#const IS_CONSOLE 0x10 ; bits of hspstat
#const IS_DISH 0x100
#const MARK 23451
#const MESSAGE_SIZE 512
#const UNWRITTEN -3

; The library's result lands in stat. It writes outputs to int1... and real1..., and assigning
; those gives the script's variables their types. Defaults other than 0 take a macro.

; ---- The world

#func global qterm "obaq_term"
#func global qexec "obaq_exec"
#func global qsetreq "obaq_setreq" int, double

#func c_getreq "obaq_getreq" var, int
#deffunc qgetreq var value, int request
	c_getreq real1, request
	if stat == 0 : value = real1
	return

#func global obaq_gravity "obaq_gravity" double, double
#define global qgravity(%1=0, %2=0.005) obaq_gravity %1, %2

#func c_getgravity "obaq_getgravity" var, var
#deffunc qgetgravity var x, var y
	c_getgravity real1, real2
	if stat == 0 : x = real1 : y = real2
	return

; ---- The view

#func global obaq_view "obaq_view" double, double, double, double
#define global qview(%1=4, %2=4, %3=0, %4=0) obaq_view %1, %2, %3, %4

#func c_getview "obaq_getview" var, var, var, var
#deffunc qgetview var zoom_x, var zoom_y, var x, var y
	c_getview real1, real2, real3, real4
	if stat == 0 : zoom_x = real1 : zoom_y = real2 : x = real3 : y = real4
	return

#func c_getaxis "obaq_getaxis" int, var, var, int
#deffunc qgetaxis int id, var x, var y, int kind
	c_getaxis id, int1, int2, kind
	if stat == 0 : x = int1 : y = int2
	return

; ---- Bodies

#func global qdel "obaq_del" int

#func c_getshape "obaq_getshape" int, var, var
#deffunc qgetshape int id, var parts, var radius
	c_getshape id, int1, real1
	if stat == 0 : parts = int1 : radius = real1
	return

#func global qpos "obaq_pos" int, double, double, double

#func c_getpos "obaq_getpos" int, var, var, var
#deffunc qgetpos int id, var x, var y, var angle
	c_getpos id, real1, real2, real3
	if stat == 0 : x = real1 : y = real2 : angle = real3
	return

#func global qspeed "obaq_speed" int, double, double, double, int

#func c_getspeed "obaq_getspeed" int, var, var, var
#deffunc qgetspeed int id, var x, var y, var spin
	c_getspeed id, real1, real2, real3
	if stat == 0 : x = real1 : y = real2 : spin = real3
	return

#func global obaq_push "obaq_push" int, double, double, double, double, int
#define global qpush(%1=0, %2=0, %3=0, %4=0, %5=0, %6=1) obaq_push %1, %2, %3, %4, %5, %6
#func global obaq_blast "obaq_blast" double, double, double, double, double
#define global qblast(%1=0, %2=0, %3=1, %4=1, %5=9999) obaq_blast %1, %2, %3, %4, %5
#func global obaq_weight "obaq_weight" int, double, double
#define global qweight(%1=0, %2=6, %3=1200) obaq_weight %1, %2, %3

#func c_getweight "obaq_getweight" int, var, var
#deffunc qgetweight int id, var weight, var moment
	c_getweight id, real1, real2
	if stat == 0 : weight = real1 : moment = real2
	return

#func global obaq_damper "obaq_damper" int, double, double
#define global qdamper(%1=0, %2=0.7, %3=1) obaq_damper %1, %2, %3

#func c_getdamper "obaq_getdamper" int, var, var
#deffunc qgetdamper int id, var damper, var friction
	c_getdamper id, real1, real2
	if stat == 0 : damper = real1 : friction = real2
	return

#func global obaq_inertia "obaq_inertia" int, double, double
#define global qinertia(%1=0, %2=0.999, %3=1) obaq_inertia %1, %2, %3

#func c_getinertia "obaq_getinertia" int, var, var
#deffunc qgetinertia int id, var inertia, var factor
	c_getinertia id, real1, real2
	if stat == 0 : inertia = real1 : factor = real2
	return

#func global obaq_group "obaq_group" int, int, int, int
#define global qgroup(%1=0, %2=1, %3=0, %4=0) obaq_group %1, %2, %3, %4

#func c_getgroup "obaq_getgroup" int, var, var, var
#deffunc qgetgroup int id, var group, var exclude, var logs
	c_getgroup id, int1, int2, int3
	if stat == 0 : group = int1 : exclude = int2 : logs = int3
	return

#func global qtype "obaq_type" int, int, int

#func c_gettype "obaq_gettype" int, var
#deffunc qgettype int id, var bits
	c_gettype id, int1
	if stat == 0 : bits = int1
	return

#func global qstat "obaq_stat" int, int, int

#func c_getstat "obaq_getstat" int, var, var
#deffunc qgetstat int id, var state, var steps
	c_getstat id, int1, int2
	if stat == 0 : state = int1 : steps = int2
	return

#func global quser "obaq_user" int, int, int, int

#func c_getuser "obaq_getuser" int, var, var, var
#deffunc qgetuser int id, var a, var b, var c
	c_getuser id, int1, int2, int3
	if stat == 0 : a = int1 : b = int2 : c = int3
	return

#func global quser2 "obaq_user2" int, double, double, double

#func c_getuser2 "obaq_getuser2" int, var, var, var
#deffunc qgetuser2 int id, var a, var b, var c
	c_getuser2 id, real1, real2, real3
	if stat == 0 : a = real1 : b = real2 : c = real3
	return

; ---- Materials

#func global qmat "obaq_mat" int, int, int, int

#func c_getmat "obaq_getmat" int, var, var, var
#deffunc qgetmat int id, var kind, var image, var cell
	c_getmat id, int1, int2, int3
	if stat == 0 : kind = int1 : image = int2 : cell = int3
	return

#func global obaq_mat2 "obaq_mat2" int, int, int, double, double
#define global qmat2(%1=0, %2=0, %3=0, %4=1, %5=1) obaq_mat2 %1, %2, %3, %4, %5

#func c_getmat2 "obaq_getmat2" int, var, var, var, var
#deffunc qgetmat2 int id, var x, var y, var zoom_x, var zoom_y
	c_getmat2 id, int1, int2, real1, real2
	if stat == 0 : x = int1 : y = int2 : zoom_x = real1 : zoom_y = real2
	return

#func global obaq_mat3 "obaq_mat3" int, int, int
#define global qmat3(%1=0, %2=0, %3=256) obaq_mat3 %1, %2, %3

#func c_getmat3 "obaq_getmat3" int, var, var
#deffunc qgetmat3 int id, var mode, var rate
	c_getmat3 id, int1, int2
	if stat == 0 : mode = int1 : rate = int2
	return

#func global obaq_anim "obaq_anim" int, int, int, int
#define global qanim(%1=0, %2=0, %3=1, %4=0) obaq_anim %1, %2, %3, %4

#func c_getanim "obaq_getanim" int, var, var
#deffunc qgetanim int id, var cell, var finished
	c_getanim id, int1, int2
	if stat == 0 : cell = int1 : finished = int2
	return

; ---- Searches and the collision log

#func c_inner "obaq_inner" var, double, double, int
#define global qinner(%1, %2=0, %3=0, %4=-1) obaq_inner %1, %2, %3, %4
#deffunc obaq_inner var found, double x, double y, int id
	c_inner int1, x, y, id
	if stat == 0 : found = int1
	return

#func global obaq_find "obaq_find" int, int
#define global qfind(%1=-1, %2=0) obaq_find %1, %2

#func c_next "obaq_next" var
#deffunc qnext var id
	c_next int1
	if stat == 0 : id = int1
	return

#func c_ray "obaq_ray" var, double, double, double, double, int, int
#define global qray(%1, %2=0, %3=0, %4=0, %5=0, %6=0, %7=-1) obaq_ray %1, %2, %3, %4, %5, %6, %7
#deffunc obaq_ray var id, double x1, double y1, double x2, double y2, int exclude, int ignore
	c_ray int1, x1, y1, x2, y2, exclude, ignore
	if stat == 0 : id = int1
	return

#func c_getray "obaq_getray" var, var, var, var
#deffunc qgetray var x, var y, var nx, var ny
	c_getray real1, real2, real3, real4
	if stat == 0 : x = real1 : y = real2 : nx = real3 : ny = real4
	return

#func global obaq_collision "obaq_collision" int, int
#define global qcollision(%1=0, %2=-1) obaq_collision %1, %2

#func c_getcol "obaq_getcol" var, var, var
#deffunc qgetcol var other, var x, var y
	c_getcol int1, real1, real2
	if stat == 0 : other = int1 : x = real1 : y = real2
	return

#func c_getcol2 "obaq_getcol2" var, var, var
#deffunc qgetcol2 var depth, var nx, var ny
	c_getcol2 real1, real2, real3
	if stat == 0 : depth = real1 : nx = real2 : ny = real3
	return

#func c_getcol3 "obaq_getcol3" var, var
#deffunc qgetcol3 var bound, var slide
	c_getcol3 real1, real2
	if stat == 0 : bound = real1 : slide = real2
	return

; ---- Joints

#func c_addjoint "obaq_addjoint" var, int, int, int, double, double, double, double
#define global qaddjoint(%1, %2=qjoint_hinge, %3=0, %4=-1, %5=0, %6=0, %7=0, %8=0) obaq_addjoint %1, %2, %3, %4, %5, %6, %7, %8
#deffunc obaq_addjoint var joint, int kind, int id, int other, double x, double y, double x2, double y2
	c_addjoint int1, kind, id, other, x, y, x2, y2
	joint = int1
	return

#func global qdeljoint "obaq_deljoint" int
#func global qjointlimit "obaq_jointlimit" int, double, double
#func global obaq_jointspring "obaq_jointspring" int, double, double
#define global qjointspring(%1=0, %2=0, %3=1) obaq_jointspring %1, %2, %3
#func global qjointmotor "obaq_jointmotor" int, double, double
#func global qjointbreak "obaq_jointbreak" int, double, double
#func global qjointtarget "obaq_jointtarget" int, double, double

#func c_getjoint "obaq_getjoint" int, var, var, var
#deffunc qgetjoint int joint, var angle, var span, var force
	c_getjoint joint, real1, real2, real3
	if stat == 0 : angle = real1 : span = real2 : force = real3
	return

; ---- Swarms and emitters

#func c_addswarm "obaq_addswarm" var, double, int, int, double, int
#define global qaddswarm(%1, %2=1, %3=0, %4=0, %5=0, %6=10000) obaq_addswarm %1, %2, %3, %4, %5, %6
#deffunc obaq_addswarm var swarm, double radius, int targets, int response, double weight, int capacity
	c_addswarm int1, radius, targets, response, weight, capacity
	swarm = int1
	return

#func global qdelswarm "obaq_delswarm" int
#func global qswarmarea "obaq_swarmarea" int, double, double, double, double, int
#func global obaq_swarmmat "obaq_swarmmat" int, int, int, int, int, int
#define global qswarmmat(%1=0, %2=0, %3=0, %4=0, %5=2, %6=256) obaq_swarmmat %1, %2, %3, %4, %5, %6
#func global obaq_shoot "obaq_shoot" int, double, double, double, double, int, double, int
#define global qshoot(%1=0, %2=0, %3=0, %4=0, %5=0.25, %6=1, %7=0, %8=0) obaq_shoot %1, %2, %3, %4, %5, %6, %7, %8
#func global obaq_pattern "obaq_pattern" int, str, int, int
#define global qpattern(%1=0, %2, %3=qdrive_speed, %4=qend_loop) obaq_pattern %1, %2, %3, %4
#func global obaq_cancel "obaq_cancel" int, double, double, double
#define global qcancel(%1=0, %2=0, %3=0, %4=-1) obaq_cancel %1, %2, %3, %4

#func c_getswarm "obaq_getswarm" int, var, var
#deffunc qgetswarm int swarm, var bullets, var hits
	c_getswarm swarm, int1, int2
	if stat == 0 : bullets = int1 : hits = int2
	return

#func c_getbullet "obaq_getbullet" int, int, var, var, var, var, var
#deffunc qgetbullet int swarm, int index, var x, var y, var vx, var vy, var user
	c_getbullet swarm, index, real1, real2, real3, real4, int1
	if stat == 0 : x = real1 : y = real2 : vx = real3 : vy = real4 : user = int1
	return

#func c_gethit "obaq_gethit" int, int, var, var, var, var
#deffunc qgethit int swarm, int index, var id, var x, var y, var user
	c_gethit swarm, index, int1, real1, real2, int2
	if stat == 0 : id = int1 : x = real1 : y = real2 : user = int2
	return

#func c_addbulletml "obaq_addbulletml" var, int, str, double, double, int, double
#define global qaddbulletml(%1, %2=0, %3, %4=0, %5=0, %6=-1, %7=0.5) obaq_addbulletml %1, %2, %3, %4, %5, %6, %7
#deffunc obaq_addbulletml var emitter, int swarm, str text, double x, double y, int id, double rank
	c_addbulletml int1, swarm, text, x, y, id, rank
	emitter = int1
	return

#func c_addscript "obaq_addscript" var, int, str, double, double, int, double
#define global qaddscript(%1, %2=0, %3, %4=0, %5=0, %6=-1, %7=0.5) obaq_addscript %1, %2, %3, %4, %5, %6, %7
#deffunc obaq_addscript var emitter, int swarm, str text, double x, double y, int id, double rank
	c_addscript int1, swarm, text, x, y, id, rank
	emitter = int1
	return

#func global qdelemitter "obaq_delemitter" int
#func global qemitterpos "obaq_emitterpos" int, double, double
#func global obaq_aim "obaq_aim" int, int, double, double
#define global qaim(%1=0, %2=-1, %3=0, %4=0) obaq_aim %1, %2, %3, %4

#func c_getemitter "obaq_getemitter" int, var, var, var
#deffunc qgetemitter int emitter, var x, var y, var state
	c_getemitter emitter, real1, real2, int1
	if stat == 0 : x = real1 : y = real2 : state = int1
	return

; ---- Commands that take more than one call

#func c_screen "obaq_screen" int, int
#func c_hspwindow "obaq_hspwindow" pexinfo, int, var, var, var, var
#deffunc local tell_screen_size
	if has_screen == 0 : return
	if hspstat & IS_DISH {
		c_hspwindow 0, int1, int2, int3, int4
		c_screen int1, int2
	} else {
		c_screen ginfo_winx, ginfo_winy
	}
	return

#func c_reset "obaq_reset"
#deffunc qreset
	tell_screen_size
	c_reset
	return

#func c_border "obaq_border" double, double, double, double
#define global qborder(%1=-100, %2=-100, %3=100, %4=100) obaq_border %1, %2, %3, %4
#deffunc obaq_border double x1, double y1, double x2, double y2
	tell_screen_size
	c_border x1, y1, x2, y2
	return

#func c_cnvaxis "obaq_cnvaxis" var, var, double, double, int
#deffunc qcnvaxis var to_x, var to_y, double x, double y, int mode
	c_cnvaxis real1, real2, x, y, mode
	if stat : return
	if mode { to_x = real1 : to_y = real2 } else { to_x = int(real1) : to_y = int(real2) }
	return

#func c_addpoly "obaq_addpoly" var, int, double, double, double, double, double, int, int, int, int
#define global qaddpoly(%1, %2=3, %3=0, %4=0, %5=0, %6=10, %7=10, %8=1, %9=1, %10=0, %11=0) obaq_addpoly %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11
#deffunc obaq_addpoly var id, int sides, double x, double y, double angle, double sx, double sy, int colsw, int group, int exclude, int logs
	c_addpoly int1, sides, x, y, angle, sx, sy, colsw, group, exclude, logs
	id = int1
	return

#func c_addcircle "obaq_addcircle" var, double, double, double, double, int, int, int, int
#define global qaddcircle(%1, %2=0, %3=0, %4=0, %5=10, %6=1, %7=1, %8=0, %9=0) obaq_addcircle %1, %2, %3, %4, %5, %6, %7, %8, %9
#deffunc obaq_addcircle var id, double x, double y, double angle, double radius, int colsw, int group, int exclude, int logs
	c_addcircle int1, x, y, angle, radius, colsw, group, exclude, logs
	id = int1
	return

#func c_addmodel "obaq_addmodel" var, var, int, int, double, double, double, double, double, int, int, int, int
#define global qaddmodel(%1, %2, %3=-1, %4=0, %5=0, %6=0, %7=10, %8=10, %9=1, %10=1, %11=0, %12=0) obaq_addmodel %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12
#deffunc obaq_addmodel var id, array model, int count, double x, double y, double angle, double sx, double sy, int colsw, int group, int exclude, int logs
	used = 0
	if vartype(model) == vartype("int") || vartype(model) == vartype("double") {
		used = length(model) * limit(length2(model), 1) * limit(length3(model), 1) * limit(length4(model), 1)
		ddim numbers, used
		dup flat, model
		repeat used : numbers(cnt) = double(flat(cnt)) : loop
	}
	int1 = UNWRITTEN
	c_addmodel int1, numbers, used, count, x, y, angle, sx, sy, colsw, group, exclude, logs
	if int1 != UNWRITTEN : id = int1
	return

#func c_getvertices "obaq_getvertices" int, var, int, var, int, int
#define global qgetvertices(%1=0, %2, %3, %4=0, %5=-1) obaq_getvertices %1, %2, %3, %4, %5
#deffunc obaq_getvertices int id, array points, var count, int axis, int part
	c_getvertices id, real1, 0, int1, axis, part
	if stat : return
	ddim points, 2 * int1
	c_getvertices id, points, int1, int2, axis, part
	count = int1
	return

#func c_getptr "obaq_getptr"
#deffunc qgetptr var pointer, int option
	c_getptr
	return

#func c_getversion "obaq_getversion" var, int
#deffunc qgetversion var text
	c_getversion message, MESSAGE_SIZE
	text = message
	return

#func c_geterror "obaq_geterror" var, int
#deffunc qgeterror var text
	c_geterror message, MESSAGE_SIZE
	text = message
	return

#func c_save "obaq_save" var
#func c_getsave "obaq_getsave" var, int
#deffunc qsave array data, var size
	c_save int1
	if stat : return
	sdim data, int1
	c_getsave data, int1
	size = int1
	return

#func c_load "obaq_load" var, int
#deffunc qload array data
	c_load data, varsize(data)
	return

; ---- Drawing. The library lists the strokes, as in obaq.h, and `at` goes through them.

#func c_hspdraw "obaq_hspdraw" pexinfo, int, int, var, var
#func c_getstrokes "obaq_getstrokes" var, int
#deffunc qdraw int mode
	if has_screen == 0 : return 0
	c_hspdraw mode, safe_window, top_window, stroke_count
	if top_window > safe_window {
		gcopy top_window, 0, 0, 0, 0 ; HSP's own error, if there is no such image
		safe_window = top_window
		c_hspdraw mode, safe_window, top_window, stroke_count
	}
	if stat : return
	if length(strokes) < stroke_count : dim strokes, 2 * stroke_count
	c_getstrokes strokes, stroke_count
	c_hspwindow ginfo_sel, int1, int2, copy_width, copy_height
	last_x = ginfo_cx : last_y = ginfo_cy
	image_at = 0 : at = 0
	while at < stroke_count
		at++
		on strokes(at - 1) gosub *set_color, *draw_path, *draw_dot, *draw_ring, *set_image, *draw_sprite, *draw_quad
	wend

	; As in OBAQ, the last line's colour stays, and so do the last sprite's mode and position.
	if image_at : gmode strokes(image_at + 1), copy_width, copy_height, strokes(image_at + 2)
	pos last_x, last_y
	return 0

*set_color
	color strokes(at), strokes(at + 1), strokes(at + 2)
	at += 3
	return

*draw_path
	pos strokes(at + 1), strokes(at + 2)
	at += 3
	repeat strokes(at - 3) - 1
		line strokes(at), strokes(at + 1)
		at += 2
	loop
	return

*draw_dot
	int1 = strokes(at) : int2 = strokes(at + 1)
	boxf int1 + 1, int2, int1 + 2, int2 + 3
	boxf int1, int2 + 1, int1 + 3, int2 + 2
	at += 2
	return

*draw_ring
	circle strokes(at), strokes(at + 1), strokes(at + 2), strokes(at + 3), 0
	at += 4
	return

*set_image
	image_at = at
	gmode strokes(at + 1), strokes(at + 3), strokes(at + 4), strokes(at + 2)
	at += 5
	return

*draw_sprite
	last_x = strokes(at + 2) : last_y = strokes(at + 3)
	pos last_x, last_y
	grotate strokes(image_at), strokes(at), strokes(at + 1), 0.000001 * strokes(at + 6), strokes(at + 4), strokes(at + 5)
	at += 7
	return

*draw_quad
	memcpy quad_x, strokes, 16, 0, 4 * at
	memcpy quad_y, strokes, 16, 0, 4 * at + 16
	memcpy quad_u, strokes, 16, 0, 4 * at + 32
	memcpy quad_v, strokes, 16, 0, 4 * at + 48
	gsquare strokes(image_at), quad_x, quad_y, quad_u, quad_v
	at += 16
	return

; ---- Starting

; Marks in window 0 show the library where this runtime keeps the sizes that qdraw needs.
#func c_hspprobe "obaq_hspprobe" pexinfo, int
#deffunc obaq_start
	int1 = 0 : int2 = 0 : int3 = 0 : int4 = 0
	real1 = 0.0 : real2 = 0.0 : real3 = 0.0 : real4 = 0.0
	top_window = 0 : stroke_count = 0 : copy_width = 0 : copy_height = 0
	sdim message, MESSAGE_SIZE
	ddim numbers, 1
	dim strokes, 1
	dim quad_x, 4 : dim quad_y, 4 : dim quad_u, 4 : dim quad_v, 4
	safe_window = 16 ; every runtime starts with a table of windows that long
	has_screen = (hspstat & (IS_CONSOLE | IS_DISH)) != IS_CONSOLE
	if has_screen {
		gmode 0, MARK, MARK + 1 : celdiv 0, MARK + 2, MARK + 3
		c_hspprobe MARK
		gmode 0, 32, 32 : celdiv 0, 0, 0
	}
	return

#global

	obaq_start

#endif
