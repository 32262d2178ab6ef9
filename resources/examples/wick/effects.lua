-- light, specks and words, for both carts

-- what colours 1 to 15 become
night={0,1,1,1,0,1,13,2,2,4,1,1,1,2,5}
dusk={1,1,5,2,1,13,6,2,4,9,3,13,5,13,4}

function clear_the_air()
	sparks,drops,specks,message={},{},{},nil
end

function update_the_air()
	foreach(sparks,update_spark)
	foreach(drops,update_drop)
	for speck in all(specks) do
		drift(speck,speck.angle,speck.life/16)
		speck.life-=1
		if (speck.life<0) del(specks,speck)
	end
	if message then
		message.frames-=1
		if (message.frames<0) message=nil
	end
end

function draw_the_air()
	for spark in all(sparks) do
		spr(7+spark.age\3%2,spark.x,spark.y)
		shine(spark,10)
	end
	for drop in all(drops) do
		spr(26,drop.x,drop.y)
		shine(drop,4)
	end
	for speck in all(specks) do
		circfill(speck.x,speck.y,speck.life/12,speck.colour)
	end
end

function burst(x,y,colour,amount)
	for _=1,amount do
		add(specks,{x=x,y=y,colour=colour,angle=rnd(),life=8+rnd(14)})
	end
end

function draw_flame(x,y)
	spr(4+(t()*9+x\8)%3,x,y)
end

function whiten()
	for colour=1,15 do pal(colour,7) end
end

-- makes a thing give light in this frame
function shine(thing,radius)
	add(lights,{x=thing.x\1+4,y=thing.y\1+4,radius=radius+sin(t()*2)*0.7})
end

-- the scene is drawn in upper memory, which
-- is then copied like a sprite: all of it
-- dark, and brighter around each light.
function draw_in_the_dark(draw_scene)
	lights={}
	if (dawn>=1) return draw_scene()
	poke(0x5f55,0x80)
	draw_scene()
	poke(0x5f54,0x80,0x60)
	palt(0)
	pal(dawn>0 and dusk or night)
	sspr(0,0,128,128,0,0)
	pal(dusk)
	for light in all(lights) do
		if (dawn==0 and light.radius>20) copy_disc(light,light.radius+6)
	end
	pal()
	for light in all(lights) do copy_disc(light,light.radius) end
	poke(0x5f54,0)
end

function copy_disc(centre,radius)
	local rows=radius\2*2
	for dy=1-rows,rows,2 do
		local half=sqrt(radius*radius-dy*dy)\1
		local x,y=centre.x-half,centre.y+dy-1
		sspr(x,y,half*2,2,x,y)
	end
end

function width_of(text)
	return print(text,0,-20)
end

-- prints around x, with a black edge
function shout(text,x,y,colour)
	x-=width_of(text)\2
	print("\^o0ff"..text,x,y,colour)
end

function say(text,frames)
	frames=frames or 120
	if (message and message.text==text) message.frames=frames return
	local lines={""}
	for word in all(split(text," ",false)) do
		if (width_of(lines[#lines]..word)>116) add(lines,"")
		lines[#lines]..=word.." "
	end
	message={text=text,lines=lines,frames=frames}
end

function draw_message()
	if (not message) return
	-- on the side where the hero is not
	local height=#message.lines*9+5
	local top=hero.y>72 and 12 or 125-height
	rrectfill(2,top,124,height,2,0)
	rrect(2,top,124,height,2,4)
	for i,text in ipairs(message.lines) do
		shout(text,65,top+i*9-6,15)
	end
end

-- the font. its chip opens it
?"⁶@5f580001▒⁶@56000006⁵⁸⁸\0\0¹⁶@5610000eV\0\0P\0\0v⁵p\0\0\0\0⁵⁶@5631000bp\0⁷P⁶◀\0\0⁷⁷■⁶@57080006¹¹¹¹\0¹⁶@57380002¹¹⁶@57650007²¹\0\0\0\0⁷⁶@57750001¹⁶@57800056⁶\t\t\t\t⁶\0\0²³²²²⁷\0\0⁶\t⁸⁴²ᶠ\0\0⁷⁸⁶⁸⁸⁷\0\0\t\t\tᶠ⁸⁸\0\0ᶠ¹⁷⁸⁸⁷\0\0⁶¹⁷\t\t⁶\0\0ᶠ⁸⁴⁴²²\0\0⁶\t⁶\t\t⁶\0\0⁶\t\tᵉ⁸⁶\0\0\0\0¹\0\0¹⁶@57f80006⁶\t⁴²\0²⁶@590a00ccᵉ\t\tᵉ\0\0¹¹⁷\t\t⁷\0\0\0\0⁶¹¹⁶\0\0⁸⁸ᵉ\t\tᵉ\0\0\0\0⁶ᶠ¹ᵉ\0\0⁴²⁷²²²\0\0\0\0ᵉ\t\tᵉ⁸⁶¹¹⁷\t\t\t\0\0¹\0¹¹¹¹\0\0²\0²²²²²¹¹¹\t⁵⁷\t\0\0¹¹¹¹¹²\0\0\0\0ᶠ‖‖‖\0\0\0\0⁷\t\t\t\0\0\0\0⁶\t\t⁶\0\0\0\0⁷\t\t⁷¹¹\0\0ᵉ\t\tᵉ⁸⁸\0\0⁵³¹¹\0\0\0\0ᵉ³ᶜ⁷\0\0\0²⁷²²⁴\0\0\0\0\t\t\tᵉ\0\0\0\0■■\n⁴\0\0\0\0■‖‖\n\0\0\0\0\t⁶⁶\t\0\0\0\0\t\t\tᵉ⁸⁶\0\0ᶠ⁴²ᶠ⁶!5ab9>kwk>"
