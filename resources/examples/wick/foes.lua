-- foes, for both carts. what each is like
-- is a row of the table in art > assets.

breeds={}
for row in all(foes) do breeds[row.name]=row end

function breed_of(e)
	return breeds[e.kind]
end

function angle_to(from,to)
	return atan2(to.x-from.x,to.y-from.y)
end

-- the column "moves" names one of these
moves={}

function moves.flutter(e,speed)
	drift(e,angle_to(e,hero)+sin(e.age/90)*0.3,speed)
end

function moves.chase(e,speed)
	drift(e,angle_to(e,hero),speed)
end

function moves.wander(e,speed)
	e.angle=e.angle or rnd()
	if (not walk(e,e.angle,speed) or rnd()<0.01) e.angle=rnd()
	e.x,e.y=mid(8,e.x,112),mid(8,e.y,112)
end

-- round its path, and back to its start
function moves.patrol(e,speed)
	e.start,e.leg=e.start or {x=e.x,y=e.y},e.leg or 1
	local goal=e.path[e.leg] or e.start
	drift(e,angle_to(e,goal),speed)
	if (is_near(e,goal.x,goal.y,speed+1)) e.leg=e.leg%(#e.path+1)+1
end

function moves.spit(e,speed)
	if (e.age%140==0) spit(e,angle_to(e,hero),speed)
end

function spit(e,angle,speed)
	add(drops,{x=e.x,y=e.y,angle=angle,speed=speed})
end

function update_drop(drop)
	drift(drop,drop.angle,drop.speed)
	local hits=is_near(drop,hero.x,hero.y,4)
	if (hits) hurt_hero()
	if hits or has_flag(drop.x+4,drop.y+4,wall) or not is_near(drop,60,60,72) then
		burst(drop.x+4,drop.y+4,12,3)
		del(drops,drop)
	end
end

function update_foe(e)
	local breed=breed_of(e)
	-- wrapped, since numbers end at 32767
	e.age=((e.age or flr(rnd(60)))+1)%12600
	e.stunned=max((e.stunned or 0)-1)
	if (e.stunned==0) moves[breed.moves](e,breed.speed)
	if (is_near(e,hero.x,hero.y,5+(e.girth or 0))) hurt_hero()
end

function wound(e)
	if (e.shielded) return sfx(7)
	e.wounds,e.stunned=(e.wounds or 0)+1,8
	sfx(6)
	if (e.wounds>=breed_of(e).hp) banish(e)
end

function banish(e)
	local breed=breed_of(e)
	burst(e.x+4,e.y+4,breed.colour,14)
	sfx(breed.cry)
	del(level.entities,e)
end

function draw_thing(e)
	local breed=breed_of(e)
	if breed then
		if (e.stunned and e.stunned>0) whiten()
		spr(breed.sprite+t()*4%2,e.x,e.y)
		pal()
		shine(e,6)
	else
		spr(e.sprite,e.x,e.y)
		if e.kind=="brazier" then
			if (e.lit) draw_flame(e.x,e.y-4)
			shine(e,e.lit and 16 or 7)
		end
	end
end
