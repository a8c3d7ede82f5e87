# What holds in some corpus, and not in English; docs/semantics.md lists the conventions.
conventions:
  captions:
    paraphrases:
      # cuts the tape on a box: the phrase can go with the noun, or with what the noun is in
      attachment: >-
        (x:entity) → (y:entity) → (e:event) → M(y) → S(e,x) → N(x)
        → alike((d:event) × R(d,y) × subj(d,x) × ¬W(d), R(e,y))
      # Whatever one does, one does where one is.
      place: >-
        (x:entity) → (y:entity) → (e:event) → M(y) → subj(e,x)
        → gives((d:event) × PLACE_ROLE(d,y) × subj(d,x), PLACE_ROLE(e,y))
      contents: (x:entity) → VESSEL_NOUN(x) → alike(nn(x,A), (y:entity) × A(y) × of(x,y))
      wearing: >-
        (x:entity) → (y:entity) → M(y)
        → alike((e:event) × wear(e) × obj(e,y) × subj(e,x), (d:event) × CLOTHING_ROLE(d,y) × subj(d,x))
      having: >-
        (x:entity) → (y:entity) → M(y)
        → alike((e:event) × have(e) × obj(e,y) × subj(e,x), (d:event) × with(d,y) × subj(d,x))
    classes:
      clothing role: in with

  loose_articles:
    definitions:
      certain: λx.⊤

  personification:
    definitions:
      somebody: λx.⊤
      people: λx.⊤
      person: λx.⊤

  ccg2lambda:
    # Formulas unfold these, which gives the conventions of the sick_formulas data set.
    formula:
      subj: λx.λe.subj(e) = x
      obj: λx.λe.obj(e) = x
      iobj: λx.λe.iobj(e) = x
      to: λx.λe.iobj(e) = x
      towards: λx.λe._toward(e,x)
      next_to: λx.λe._next(e) × iobj(e) = x
      out_of: λx.λe._out(e) × _of(e,x)
      off_of: λx.λe._off(e) × _of(e,x)
      made_of: λx.λe._of(e,x)
      adjective_of: λy.λx._of(x,y)
      in_front_of: λy.λe.(x:entity) × _front(x) × x = y × _in_front_of(e,x)
      of: λy.λx.x = y
      nn: λN.λx.N(x)
      poss: λy.λx.Rel(x,y)
      belongs: λy.λx.⊤
      group: λx.⊤
      one: λx.⊤
      few: λx.⊤
      several: λx.⊤
      very: λx.⊤
      himself: λx._he(x)
      herself: λx._she(x)
      itself: λx._it(x)
      themselves: λx._they(x)
      somebody: λx.⊤
      anything: λx.⊤
      most: λN.λx._most(x)
      not_truly: λA.A
      so_called: λA.A
