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

#const Q_IS_CONSOLE 0x10 ; bits of hspstat
#const Q_IS_DISH 0x100
#const Q_MARK 23451
#const Q_MESSAGE_SIZE 512
#const Q_UNWRITTEN -3

; The library's result lands in stat. It writes outputs to q_int1... and q_real1..., and assigning
; those gives the script's variables their types. Defaults other than 0 take a macro.
;
; A script's own #deffunc, wherever it stands, takes its name away from every module. So all names
; here start with q_, parameters and labels too, and the library's functions with qc_.

; ---- Starting. It comes first so that strict.as sees each variable set before it is read.

; Marks in window 0 show the library where this runtime keeps the sizes that qdraw needs.
#func qc_hspprobe "obaq_hspprobe" pexinfo, int
#deffunc obaq_start
	q_int1 = 0 : q_int2 = 0 : q_int3 = 0 : q_int4 = 0
	q_real1 = 0.0 : q_real2 = 0.0 : q_real3 = 0.0 : q_real4 = 0.0
	q_top_window = 0 : q_stroke_count = 0 : q_copy_width = 0 : q_copy_height = 0
	sdim q_message, Q_MESSAGE_SIZE
	ddim q_numbers, 1
	dim q_strokes, 1
	dim q_quad_x, 4 : dim q_quad_y, 4 : dim q_quad_u, 4 : dim q_quad_v, 4
	q_safe_window = 16 ; every runtime starts with a table of windows that long
	q_has_screen = (hspstat & (Q_IS_CONSOLE | Q_IS_DISH)) != Q_IS_CONSOLE
	if q_has_screen {
		gmode 0, Q_MARK, Q_MARK + 1 : celdiv 0, Q_MARK + 2, Q_MARK + 3
		qc_hspprobe Q_MARK
		gmode 0, 32, 32 : celdiv 0, 0, 0
	}
	return

; ---- The world

#func global qterm "obaq_term"
#func global qexec "obaq_exec"
#func global qsetreq "obaq_setreq" int, double

#func qc_getreq "obaq_getreq" var, int
#deffunc qgetreq var q_value, int q_request
	qc_getreq q_real1, q_request
	if stat == 0 : q_value = q_real1
	return

#func global obaq_gravity "obaq_gravity" double, double
#define global qgravity(%1=0, %2=0.005) obaq_gravity %1, %2

#func qc_getgravity "obaq_getgravity" var, var
#deffunc qgetgravity var q_x, var q_y
	qc_getgravity q_real1, q_real2
	if stat == 0 : q_x = q_real1 : q_y = q_real2
	return

; ---- The view

#func global obaq_view "obaq_view" double, double, double, double
#define global qview(%1=4, %2=4, %3=0, %4=0) obaq_view %1, %2, %3, %4

#func qc_getview "obaq_getview" var, var, var, var
#deffunc qgetview var q_zoom_x, var q_zoom_y, var q_x, var q_y
	qc_getview q_real1, q_real2, q_real3, q_real4
	if stat == 0 : q_zoom_x = q_real1 : q_zoom_y = q_real2 : q_x = q_real3 : q_y = q_real4
	return

#func qc_getaxis "obaq_getaxis" int, var, var, int
#deffunc qgetaxis int q_id, var q_x, var q_y, int q_kind
	qc_getaxis q_id, q_int1, q_int2, q_kind
	if stat == 0 : q_x = q_int1 : q_y = q_int2
	return

; ---- Bodies

#func global qdel "obaq_del" int

#func qc_getshape "obaq_getshape" int, var, var
#deffunc qgetshape int q_id, var q_parts, var q_radius
	qc_getshape q_id, q_int1, q_real1
	if stat == 0 : q_parts = q_int1 : q_radius = q_real1
	return

#func global qpos "obaq_pos" int, double, double, double

#func qc_getpos "obaq_getpos" int, var, var, var
#deffunc qgetpos int q_id, var q_x, var q_y, var q_angle
	qc_getpos q_id, q_real1, q_real2, q_real3
	if stat == 0 : q_x = q_real1 : q_y = q_real2 : q_angle = q_real3
	return

#func global qspeed "obaq_speed" int, double, double, double, int

#func qc_getspeed "obaq_getspeed" int, var, var, var
#deffunc qgetspeed int q_id, var q_x, var q_y, var q_spin
	qc_getspeed q_id, q_real1, q_real2, q_real3
	if stat == 0 : q_x = q_real1 : q_y = q_real2 : q_spin = q_real3
	return

#func global obaq_push "obaq_push" int, double, double, double, double, int
#define global qpush(%1=0, %2=0, %3=0, %4=0, %5=0, %6=1) obaq_push %1, %2, %3, %4, %5, %6
#func global obaq_blast "obaq_blast" double, double, double, double, double
#define global qblast(%1=0, %2=0, %3=1, %4=1, %5=9999) obaq_blast %1, %2, %3, %4, %5
#func global obaq_weight "obaq_weight" int, double, double
#define global qweight(%1=0, %2=6, %3=1200) obaq_weight %1, %2, %3

#func qc_getweight "obaq_getweight" int, var, var
#deffunc qgetweight int q_id, var q_weight, var q_moment
	qc_getweight q_id, q_real1, q_real2
	if stat == 0 : q_weight = q_real1 : q_moment = q_real2
	return

#func global obaq_damper "obaq_damper" int, double, double
#define global qdamper(%1=0, %2=0.7, %3=1) obaq_damper %1, %2, %3

#func qc_getdamper "obaq_getdamper" int, var, var
#deffunc qgetdamper int q_id, var q_damper, var q_friction
	qc_getdamper q_id, q_real1, q_real2
	if stat == 0 : q_damper = q_real1 : q_friction = q_real2
	return

#func global obaq_inertia "obaq_inertia" int, double, double
#define global qinertia(%1=0, %2=0.999, %3=1) obaq_inertia %1, %2, %3

#func qc_getinertia "obaq_getinertia" int, var, var
#deffunc qgetinertia int q_id, var q_inertia, var q_factor
	qc_getinertia q_id, q_real1, q_real2
	if stat == 0 : q_inertia = q_real1 : q_factor = q_real2
	return

#func global obaq_group "obaq_group" int, int, int, int
#define global qgroup(%1=0, %2=1, %3=0, %4=0) obaq_group %1, %2, %3, %4

#func qc_getgroup "obaq_getgroup" int, var, var, var
#deffunc qgetgroup int q_id, var q_group, var q_exclude, var q_logs
	qc_getgroup q_id, q_int1, q_int2, q_int3
	if stat == 0 : q_group = q_int1 : q_exclude = q_int2 : q_logs = q_int3
	return

#func global qtype "obaq_type" int, int, int

#func qc_gettype "obaq_gettype" int, var
#deffunc qgettype int q_id, var q_bits
	qc_gettype q_id, q_int1
	if stat == 0 : q_bits = q_int1
	return

#func global qstat "obaq_stat" int, int, int

#func qc_getstat "obaq_getstat" int, var, var
#deffunc qgetstat int q_id, var q_state, var q_steps
	qc_getstat q_id, q_int1, q_int2
	if stat == 0 : q_state = q_int1 : q_steps = q_int2
	return

#func global quser "obaq_user" int, int, int, int

#func qc_getuser "obaq_getuser" int, var, var, var
#deffunc qgetuser int q_id, var q_a, var q_b, var q_c
	qc_getuser q_id, q_int1, q_int2, q_int3
	if stat == 0 : q_a = q_int1 : q_b = q_int2 : q_c = q_int3
	return

#func global quser2 "obaq_user2" int, double, double, double

#func qc_getuser2 "obaq_getuser2" int, var, var, var
#deffunc qgetuser2 int q_id, var q_a, var q_b, var q_c
	qc_getuser2 q_id, q_real1, q_real2, q_real3
	if stat == 0 : q_a = q_real1 : q_b = q_real2 : q_c = q_real3
	return

; ---- Materials

#func global qmat "obaq_mat" int, int, int, int

#func qc_getmat "obaq_getmat" int, var, var, var
#deffunc qgetmat int q_id, var q_kind, var q_image, var q_cell
	qc_getmat q_id, q_int1, q_int2, q_int3
	if stat == 0 : q_kind = q_int1 : q_image = q_int2 : q_cell = q_int3
	return

#func global obaq_mat2 "obaq_mat2" int, int, int, double, double
#define global qmat2(%1=0, %2=0, %3=0, %4=1, %5=1) obaq_mat2 %1, %2, %3, %4, %5

#func qc_getmat2 "obaq_getmat2" int, var, var, var, var
#deffunc qgetmat2 int q_id, var q_x, var q_y, var q_zoom_x, var q_zoom_y
	qc_getmat2 q_id, q_int1, q_int2, q_real1, q_real2
	if stat == 0 : q_x = q_int1 : q_y = q_int2 : q_zoom_x = q_real1 : q_zoom_y = q_real2
	return

#func global obaq_mat3 "obaq_mat3" int, int, int
#define global qmat3(%1=0, %2=0, %3=256) obaq_mat3 %1, %2, %3

#func qc_getmat3 "obaq_getmat3" int, var, var
#deffunc qgetmat3 int q_id, var q_mode, var q_rate
	qc_getmat3 q_id, q_int1, q_int2
	if stat == 0 : q_mode = q_int1 : q_rate = q_int2
	return

#func global obaq_anim "obaq_anim" int, int, int, int
#define global qanim(%1=0, %2=0, %3=1, %4=0) obaq_anim %1, %2, %3, %4

#func qc_getanim "obaq_getanim" int, var, var
#deffunc qgetanim int q_id, var q_cell, var q_finished
	qc_getanim q_id, q_int1, q_int2
	if stat == 0 : q_cell = q_int1 : q_finished = q_int2
	return

; ---- Searches and the collision log

#func qc_inner "obaq_inner" var, double, double, int
#define global qinner(%1, %2=0, %3=0, %4=-1) obaq_inner %1, %2, %3, %4
#deffunc obaq_inner var q_found, double q_x, double q_y, int q_id
	qc_inner q_int1, q_x, q_y, q_id
	if stat == 0 : q_found = q_int1
	return

#func global obaq_find "obaq_find" int, int
#define global qfind(%1=-1, %2=0) obaq_find %1, %2

#func qc_next "obaq_next" var
#deffunc qnext var q_id
	qc_next q_int1
	if stat == 0 : q_id = q_int1
	return

#func qc_ray "obaq_ray" var, double, double, double, double, int, int
#define global qray(%1, %2=0, %3=0, %4=0, %5=0, %6=0, %7=-1) obaq_ray %1, %2, %3, %4, %5, %6, %7
#deffunc obaq_ray var q_id, double q_x1, double q_y1, double q_x2, double q_y2, int q_exclude, int q_ignore
	qc_ray q_int1, q_x1, q_y1, q_x2, q_y2, q_exclude, q_ignore
	if stat == 0 : q_id = q_int1
	return

#func qc_getray "obaq_getray" var, var, var, var
#deffunc qgetray var q_x, var q_y, var q_nx, var q_ny
	qc_getray q_real1, q_real2, q_real3, q_real4
	if stat == 0 : q_x = q_real1 : q_y = q_real2 : q_nx = q_real3 : q_ny = q_real4
	return

#func global obaq_collision "obaq_collision" int, int
#define global qcollision(%1=0, %2=-1) obaq_collision %1, %2

#func qc_getcol "obaq_getcol" var, var, var
#deffunc qgetcol var q_other, var q_x, var q_y
	qc_getcol q_int1, q_real1, q_real2
	if stat == 0 : q_other = q_int1 : q_x = q_real1 : q_y = q_real2
	return

#func qc_getcol2 "obaq_getcol2" var, var, var
#deffunc qgetcol2 var q_depth, var q_nx, var q_ny
	qc_getcol2 q_real1, q_real2, q_real3
	if stat == 0 : q_depth = q_real1 : q_nx = q_real2 : q_ny = q_real3
	return

#func qc_getcol3 "obaq_getcol3" var, var
#deffunc qgetcol3 var q_bound, var q_slide
	qc_getcol3 q_real1, q_real2
	if stat == 0 : q_bound = q_real1 : q_slide = q_real2
	return

; ---- Joints

#func qc_addjoint "obaq_addjoint" var, int, int, int, double, double, double, double
#define global qaddjoint(%1, %2=qjoint_hinge, %3=0, %4=-1, %5=0, %6=0, %7=0, %8=0) obaq_addjoint %1, %2, %3, %4, %5, %6, %7, %8
#deffunc obaq_addjoint var q_joint, int q_kind, int q_id, int q_other, double q_x, double q_y, double q_x2, double q_y2
	qc_addjoint q_int1, q_kind, q_id, q_other, q_x, q_y, q_x2, q_y2
	q_joint = q_int1
	return

#func global qdeljoint "obaq_deljoint" int
#func global qjointlimit "obaq_jointlimit" int, double, double
#func global obaq_jointspring "obaq_jointspring" int, double, double
#define global qjointspring(%1=0, %2=0, %3=1) obaq_jointspring %1, %2, %3
#func global qjointmotor "obaq_jointmotor" int, double, double
#func global qjointbreak "obaq_jointbreak" int, double, double
#func global qjointtarget "obaq_jointtarget" int, double, double

#func qc_getjoint "obaq_getjoint" int, var, var, var
#deffunc qgetjoint int q_joint, var q_angle, var q_span, var q_force
	qc_getjoint q_joint, q_real1, q_real2, q_real3
	if stat == 0 : q_angle = q_real1 : q_span = q_real2 : q_force = q_real3
	return

; ---- Swarms and emitters

#func qc_addswarm "obaq_addswarm" var, double, int, int, double, int
#define global qaddswarm(%1, %2=1, %3=0, %4=0, %5=0, %6=10000) obaq_addswarm %1, %2, %3, %4, %5, %6
#deffunc obaq_addswarm var q_swarm, double q_radius, int q_targets, int q_response, double q_weight, int q_capacity
	qc_addswarm q_int1, q_radius, q_targets, q_response, q_weight, q_capacity
	q_swarm = q_int1
	return

#func global qdelswarm "obaq_delswarm" int
#func global qswarmarena "obaq_swarmarena" int, double, double, double, double, int
#func global obaq_swarmmat "obaq_swarmmat" int, int, int, int, int, int
#define global qswarmmat(%1=0, %2=0, %3=0, %4=0, %5=2, %6=256) obaq_swarmmat %1, %2, %3, %4, %5, %6
#func global obaq_shoot "obaq_shoot" int, double, double, double, double, int, double, int
#define global qshoot(%1=0, %2=0, %3=0, %4=0, %5=0.25, %6=1, %7=0, %8=0) obaq_shoot %1, %2, %3, %4, %5, %6, %7, %8
#func global obaq_pattern "obaq_pattern" int, str, int, int
#define global qpattern(%1=0, %2, %3=qdrive_speed, %4=qend_loop) obaq_pattern %1, %2, %3, %4
#func global obaq_cancel "obaq_cancel" int, double, double, double
#define global qcancel(%1=0, %2=0, %3=0, %4=-1) obaq_cancel %1, %2, %3, %4

#func qc_getswarm "obaq_getswarm" int, var, var
#deffunc qgetswarm int q_swarm, var q_bullets, var q_hits
	qc_getswarm q_swarm, q_int1, q_int2
	if stat == 0 : q_bullets = q_int1 : q_hits = q_int2
	return

#func qc_getbullet "obaq_getbullet" int, int, var, var, var, var, var
#deffunc qgetbullet int q_swarm, int q_index, var q_x, var q_y, var q_vx, var q_vy, var q_user
	qc_getbullet q_swarm, q_index, q_real1, q_real2, q_real3, q_real4, q_int1
	if stat == 0 : q_x = q_real1 : q_y = q_real2 : q_vx = q_real3 : q_vy = q_real4 : q_user = q_int1
	return

#func qc_gethit "obaq_gethit" int, int, var, var, var, var
#deffunc qgethit int q_swarm, int q_index, var q_id, var q_x, var q_y, var q_user
	qc_gethit q_swarm, q_index, q_int1, q_real1, q_real2, q_int2
	if stat == 0 : q_id = q_int1 : q_x = q_real1 : q_y = q_real2 : q_user = q_int2
	return

#func qc_addbulletml "obaq_addbulletml" var, int, str, double, double, int, double
#define global qaddbulletml(%1, %2=0, %3, %4=0, %5=0, %6=-1, %7=0.5) obaq_addbulletml %1, %2, %3, %4, %5, %6, %7
#deffunc obaq_addbulletml var q_emitter, int q_swarm, str q_text, double q_x, double q_y, int q_id, double q_rank
	qc_addbulletml q_int1, q_swarm, q_text, q_x, q_y, q_id, q_rank
	q_emitter = q_int1
	return

#func qc_addscript "obaq_addscript" var, int, str, double, double, int, double
#define global qaddscript(%1, %2=0, %3, %4=0, %5=0, %6=-1, %7=0.5) obaq_addscript %1, %2, %3, %4, %5, %6, %7
#deffunc obaq_addscript var q_emitter, int q_swarm, str q_text, double q_x, double q_y, int q_id, double q_rank
	qc_addscript q_int1, q_swarm, q_text, q_x, q_y, q_id, q_rank
	q_emitter = q_int1
	return

#func global qdelemitter "obaq_delemitter" int
#func global qemitterpos "obaq_emitterpos" int, double, double
#func global obaq_aim "obaq_aim" int, int, double, double
#define global qaim(%1=0, %2=-1, %3=0, %4=0) obaq_aim %1, %2, %3, %4

#func qc_getemitter "obaq_getemitter" int, var, var, var
#deffunc qgetemitter int q_emitter, var q_x, var q_y, var q_state
	qc_getemitter q_emitter, q_real1, q_real2, q_int1
	if stat == 0 : q_x = q_real1 : q_y = q_real2 : q_state = q_int1
	return

; ---- Commands that take more than one call

#func qc_screen "obaq_screen" int, int
#func qc_hspwindow "obaq_hspwindow" pexinfo, int, var, var, var, var
#deffunc local q_tell_screen_size
	if q_has_screen == 0 : return
	if hspstat & Q_IS_DISH {
		qc_hspwindow 0, q_int1, q_int2, q_int3, q_int4
		qc_screen q_int1, q_int2
	} else {
		qc_screen ginfo_winx, ginfo_winy
	}
	return

#func qc_reset "obaq_reset"
#deffunc qreset
	q_tell_screen_size
	qc_reset
	return

#func qc_border "obaq_border" double, double, double, double
#define global qborder(%1=-100, %2=-100, %3=100, %4=100) obaq_border %1, %2, %3, %4
#deffunc obaq_border double q_x1, double q_y1, double q_x2, double q_y2
	q_tell_screen_size
	qc_border q_x1, q_y1, q_x2, q_y2
	return

#func qc_cnvaxis "obaq_cnvaxis" var, var, double, double, int
#deffunc qcnvaxis var q_to_x, var q_to_y, double q_x, double q_y, int q_mode
	qc_cnvaxis q_real1, q_real2, q_x, q_y, q_mode
	if stat : return
	if q_mode == 1 { q_to_x = q_real1 : q_to_y = q_real2 } else { q_to_x = int(q_real1) : q_to_y = int(q_real2) }
	return

#func qc_addpoly "obaq_addpoly" var, int, double, double, double, double, double, int, int, int, int
#define global qaddpoly(%1, %2=3, %3=0, %4=0, %5=0, %6=10, %7=10, %8=1, %9=1, %10=0, %11=0) obaq_addpoly %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11
#deffunc obaq_addpoly var q_id, int q_sides, double q_x, double q_y, double q_angle, double q_sx, double q_sy, int q_colsw, int q_group, int q_exclude, int q_logs
	qc_addpoly q_int1, q_sides, q_x, q_y, q_angle, q_sx, q_sy, q_colsw, q_group, q_exclude, q_logs
	q_id = q_int1
	return

#func qc_addcircle "obaq_addcircle" var, double, double, double, double, int, int, int, int
#define global qaddcircle(%1, %2=0, %3=0, %4=0, %5=10, %6=1, %7=1, %8=0, %9=0) obaq_addcircle %1, %2, %3, %4, %5, %6, %7, %8, %9
#deffunc obaq_addcircle var q_id, double q_x, double q_y, double q_angle, double q_radius, int q_colsw, int q_group, int q_exclude, int q_logs
	qc_addcircle q_int1, q_x, q_y, q_angle, q_radius, q_colsw, q_group, q_exclude, q_logs
	q_id = q_int1
	return

#func qc_addmodel "obaq_addmodel" var, var, int, int, double, double, double, double, double, int, int, int, int
#define global qaddmodel(%1, %2, %3=-1, %4=0, %5=0, %6=0, %7=10, %8=10, %9=1, %10=1, %11=0, %12=0) obaq_addmodel %1, %2, %3, %4, %5, %6, %7, %8, %9, %10, %11, %12
#deffunc obaq_addmodel var q_id, array q_model, int q_count, double q_x, double q_y, double q_angle, double q_sx, double q_sy, int q_colsw, int q_group, int q_exclude, int q_logs
	q_used = 0
	if vartype(q_model) == vartype("int") || vartype(q_model) == vartype("double") {
		q_used = length(q_model) * limit(length2(q_model), 1) * limit(length3(q_model), 1) * limit(length4(q_model), 1)
		ddim q_numbers, q_used
		dup q_flat, q_model
		repeat q_used : q_numbers(cnt) = double(q_flat(cnt)) : loop
	}
	q_int1 = Q_UNWRITTEN
	qc_addmodel q_int1, q_numbers, q_used, q_count, q_x, q_y, q_angle, q_sx, q_sy, q_colsw, q_group, q_exclude, q_logs
	if q_int1 != Q_UNWRITTEN : q_id = q_int1
	return

#func qc_getvertices "obaq_getvertices" int, var, int, var, int, int
#define global qgetvertices(%1=0, %2, %3, %4=0, %5=-1) obaq_getvertices %1, %2, %3, %4, %5
#deffunc obaq_getvertices int q_id, array q_points, var q_count, int q_axis, int q_part
	qc_getvertices q_id, q_real1, 0, q_int1, q_axis, q_part
	if stat : return
	ddim q_points, 2 * q_int1
	qc_getvertices q_id, q_points, q_int1, q_int2, q_axis, q_part
	q_count = q_int1
	return

#func qc_getptr "obaq_getptr"
#deffunc qgetptr var q_pointer, int q_option
	qc_getptr
	return

#func qc_getversion "obaq_getversion" var, int
#deffunc qgetversion var q_text
	qc_getversion q_message, Q_MESSAGE_SIZE
	q_text = q_message
	return

#func qc_geterror "obaq_geterror" var, int
#deffunc qgeterror var q_text
	qc_geterror q_message, Q_MESSAGE_SIZE
	q_text = q_message
	return

#func qc_save "obaq_save" var
#func qc_getsave "obaq_getsave" var, int
#deffunc qsave array q_data, var q_size
	qc_save q_int1
	if stat : return
	sdim q_data, q_int1
	qc_getsave q_data, q_int1
	q_size = q_int1
	return

#func qc_load "obaq_load" var, int
#deffunc qload array q_data
	qc_load q_data, varsize(q_data)
	return

; ---- Drawing. The library lists the strokes, as in obaq.h, and q_at goes through them.

#func qc_hspdraw "obaq_hspdraw" pexinfo, int, int, var, var
#func qc_getstrokes "obaq_getstrokes" var, int
#deffunc qdraw int q_mode
	if q_has_screen == 0 : return 0
	qc_hspdraw q_mode, q_safe_window, q_top_window, q_stroke_count
	if q_top_window > q_safe_window {
		gcopy q_top_window, 0, 0, 0, 0 ; HSP's own error, if there is no such image
		q_safe_window = q_top_window
		qc_hspdraw q_mode, q_safe_window, q_top_window, q_stroke_count
	}
	if stat : return
	if length(q_strokes) < q_stroke_count : dim q_strokes, 2 * q_stroke_count
	qc_getstrokes q_strokes, q_stroke_count
	qc_hspwindow ginfo_sel, q_int1, q_int2, q_copy_width, q_copy_height
	q_last_x = ginfo_cx : q_last_y = ginfo_cy
	q_image_at = 0 : q_at = 0
	while q_at < q_stroke_count
		q_at++
		on q_strokes(q_at - 1) gosub *q_set_color, *q_draw_path, *q_draw_dot, *q_draw_ring, *q_set_image, *q_draw_sprite, *q_draw_quad
	wend

	; As in OBAQ, the last line's colour stays, and so do the last sprite's mode and position.
	if q_image_at : gmode q_strokes(q_image_at + 1), q_copy_width, q_copy_height, q_strokes(q_image_at + 2)
	pos q_last_x, q_last_y
	return 0

*q_set_color
	color q_strokes(q_at), q_strokes(q_at + 1), q_strokes(q_at + 2)
	q_at += 3
	return

*q_draw_path
	pos q_strokes(q_at + 1), q_strokes(q_at + 2)
	q_at += 3
	repeat q_strokes(q_at - 3) - 1
		line q_strokes(q_at), q_strokes(q_at + 1)
		q_at += 2
	loop
	return

*q_draw_dot
	q_int1 = q_strokes(q_at) : q_int2 = q_strokes(q_at + 1)
	boxf q_int1 + 1, q_int2, q_int1 + 2, q_int2 + 3
	boxf q_int1, q_int2 + 1, q_int1 + 3, q_int2 + 2
	q_at += 2
	return

*q_draw_ring
	circle q_strokes(q_at), q_strokes(q_at + 1), q_strokes(q_at + 2), q_strokes(q_at + 3), 0
	q_at += 4
	return

*q_set_image
	q_image_at = q_at
	gmode q_strokes(q_at + 1), q_strokes(q_at + 3), q_strokes(q_at + 4), q_strokes(q_at + 2)
	q_at += 5
	return

*q_draw_sprite
	q_last_x = q_strokes(q_at + 2) : q_last_y = q_strokes(q_at + 3)
	pos q_last_x, q_last_y
	grotate q_strokes(q_image_at), q_strokes(q_at), q_strokes(q_at + 1), 0.000001 * q_strokes(q_at + 6), q_strokes(q_at + 4), q_strokes(q_at + 5)
	q_at += 7
	return

*q_draw_quad
	memcpy q_quad_x, q_strokes, 16, 0, 4 * q_at
	memcpy q_quad_y, q_strokes, 16, 0, 4 * q_at + 16
	memcpy q_quad_u, q_strokes, 16, 0, 4 * q_at + 32
	memcpy q_quad_v, q_strokes, 16, 0, 4 * q_at + 48
	gsquare q_strokes(q_image_at), q_quad_x, q_quad_y, q_quad_u, q_quad_v
	q_at += 16
	return

#global

	obaq_start

#endif
