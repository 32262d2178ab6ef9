-- the hero and its sparks, for both carts

walk_speed=0.9
glow=31 -- how far its light goes
spark_speed=2
spark_frames=18

-- what the sprite flags mean
wall,water,burns=0,1,2

function make_hero(x,y)
	hero={x=x,y=y,home_x=x,home_y=y,angle=0.25,hearts=3,hurt=0,wait=0}
end

function update_hero()
	local dx=tonum(btn(➡️))-tonum(btn(⬅️))
	local dy=tonum(btn(⬇️))-tonum(btn(⬆️))
	hero.walking=dx!=0 or dy!=0
	if hero.walking then
		hero.angle=atan2(dx,dy)
		walk(hero,hero.angle,walk_speed)
	end

	hero.hurt,hero.wait=max(hero.hurt-1),max(hero.wait-1)
	if hero.wait==0 and (btn(🅾️) or btn(❎)) then
		hero.wait=16
		add(sparks,{x=hero.x,y=hero.y,angle=hero.angle,age=0})
		sfx(0)
	end
end

function hurt_hero()
	if (hero.hurt>0) return
	hero.hearts-=1
	hero.hurt=90
	burst(hero.x+4,hero.y+4,15,10)
	sfx(3)
end

function draw_hero()
	shine(hero,glow)
	if (hero.hurt%8>4) return
	local step=hero.walking and 2+t()*8%2 or 1
	spr(step,hero.x,hero.y,1,1,cos(hero.angle)<0)
	draw_flame(hero.x,hero.y-8)
end

function draw_hearts()
	for i=1,3 do
		spr(i<=hero.hearts and 9 or 10,i*8-6,2)
	end
end

function update_spark(spark)
	drift(spark,spark.angle,spark_speed)
	spark.age+=1
	local x,y=spark.x+4,spark.y+4
	kindle(x,y)
	if heat(spark.x,spark.y,6) or has_flag(x,y,wall) or spark.age>spark_frames then
		burst(x,y,9,3)
		del(sparks,spark)
	end
end

-- is true if something there takes the heat
function heat(x,y,reach)
	for e in all(level.entities) do
		if breed_of(e) then
			if (is_near(e,x,y,reach+(e.girth or 0))) wound(e) return true
		elseif not e.lit and is_near(e,x,y,reach) then
			if (e.kind=="lamp") light_lamp(e) return true
			if (e.kind=="brazier") e.lit=true sfx(1) return true
		end
	end
end

function is_near(thing,x,y,reach)
	return abs(thing.x-x)<reach and abs(thing.y-y)<reach
end

function has_flag(x,y,flag)
	return fget(mget(x/8,y/8),flag)
end

-- only the feet count, so corners are kind
function is_blocked(x,y)
	for px=x+2,x+5,3 do
		for py=y+4,y+7,3 do
			if (has_flag(px,py,wall) or has_flag(px,py,water)) return true
		end
	end
	for e in all(level.entities) do
		if (e.kind=="gate" and x+6>e.x and x+2<e.x+e.w and y+8>e.y and y+4<e.y+e.h) return true
	end
end

-- slides along walls. is false if it met one
function walk(thing,angle,speed)
	local x,y=thing.x+cos(angle)*speed,thing.y+sin(angle)*speed
	if (not is_blocked(x,thing.y)) thing.x=x
	if (not is_blocked(thing.x,y)) thing.y=y
	return thing.x==x and thing.y==y
end

function drift(thing,angle,speed)
	thing.x+=cos(angle)*speed
	thing.y+=sin(angle)*speed
end
