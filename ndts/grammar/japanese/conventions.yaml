# What holds in some corpus, and not in Japanese; docs/semantics.md lists the conventions.
conventions:
  same_subject:
    classes:
      # ある人が…ている in each sentence only names their subject.
      scene pattern: ((?:と?ある|或る)[^、。がは]+が).*[てで]い(?:る|ない|ます|ません)。?

  captions:
    classes:
      interior noun: 上
      wearing verb: 着る 履く はく 穿く かぶる 被る 着ける つける かける まとう 羽織る 乗る 覆う
    paraphrases:
      # In a caption nobody is just given something, so a lone に marks a passive's agent.
      agent: >-
        (e:event) → (x:entity) → V(e) → N(x) → (y:entity) → を(e,y) → M(y)
        → alike(に(e,x) × ¬((z:entity) × が(e,z)) × ¬GIVING_VERB(e), が(e,x) × ¬((z:entity) × に(e,z)))
      # 紙を丸めて捨てる, 紙を捨てる
      omitted-object: >-
        (e:event) → (y:entity) → V(e) → N(y)
        → gives((x:entity) × (d:event) × M(d) × が(d,x) × が(e,x) × を(d,y) × ¬((z:entity) × を(e,z)), を(e,y))
      # 卵を割って入れる: the second verb has the first one's agent or place.
      omitted-agent: >-
        (e:event) → (y:entity) → V(e) → N(y)
        → gives((x:entity) × (d:event) × M(d) × を(d,x) × を(e,x) × が(d,y) × ¬((z:entity) × が(e,z)), が(e,y))
      omitted-place: >-
        (e:event) → (x:entity) → (y:entity) → V(e) → N(y) → が(e,x)
        → gives((d:event) × M(d) × が(d,x) × PLACE_ROLE(d,y) × ¬((z:entity) × PLACE_ROLE(e,z)), PLACE_ROLE(e,y))
      place-of-being: >-
        (e:event) → (x:entity) → (y:entity) → V(e) → N(y) → が(e,x)
        → gives((d:event) × EXISTENTIAL_VERB(d) × が(d,x) × に(d,y), で(e,y))
      # In 走っている白い服を着た人, it is the person who runs.
      wearer: >-
        (e:event) → (x:entity) → (y:entity) → (d:event) → V(e) → HUMAN_NOUN(x)
        → WEARING_VERB(d) → R(d,y) → S(d,x) → ¬HUMAN_NOUN(y) → alike(が(e,y), が(e,x))
      owner: >-
        (e:event) → (x:entity) → (y:entity) → V(e) → M(y) → HUMAN_NOUN(x) → の(x,y) → ¬HUMAN_NOUN(y)
        → alike(が(e,y), が(e,x))
      # In 犬は茶色で、走っている the で may have been taken for a case.
      colour-as-case: >-
        (e:event) → (x:entity) → V(e) → が(e,x) → N(x)
        → alike((y:entity) × COLOUR_NOUN(y) × で(e,y), COLOUR_NOUN(x))
